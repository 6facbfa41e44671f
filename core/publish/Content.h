#pragma once

#include "core/jobs/Job.h"
#include "core/page/Page.h"
#include "core/publish/Options.h"

class QJsonObject;

namespace stonecell {

struct BoardKind;
struct Format;

/// A board's model behind the interface that the shell and the command line use. It never changes, so threads can
/// share it.
class Content
{
public:
    Content() = default;
    virtual ~Content() = default;
    Q_DISABLE_COPY_MOVE(Content)

    virtual const BoardKind &kind() const = 0;
    /// The format that suits it best of those that hold everything.
    virtual const Format &nativeFormat() const = 0;
    /// The name of the theme that the document remembers, if any.
    virtual QString theme(const Options &options) const = 0;
    /// Likewise the code of its language.
    virtual QString language(const Options &) const { return {}; }
    /// That of the options, or else the document's.
    Language chosenLanguage(const Options &options) const
    {
        return options.language ? *options.language : Language::of(language(options));
    }
    /// It has at least one figure, and as yet no scenes.
    virtual Result<Page> page(const Options &options, Warnings &warnings, const Job &job) const = 0;
    /// The screen-reader descriptions, even of what is too large to draw.
    virtual Result<QStringList> descriptions(const Options &options, const Job &job) const = 0;
    /// The fields of `info --json` that belong to this kind of board.
    virtual Result<QJsonObject> facts(const Options &options) const = 0;
};

using ContentPtr = std::shared_ptr<const Content>;

} // namespace stonecell
