#pragma once

#include "core/base/Diagnostic.h"
#include "core/scene/Scene.h"
#include "core/style/Element.h"

#include <QJsonObject>
#include <QMap>

#include <memory>

namespace stonecell {

struct BoardKind;
struct Format;
class SharedCss;

enum class Paper { A4, Letter };

/// What the user asked for, on the command line or in the Publish panel.
struct Options
{
    QString format;   ///< of the input; by default its content decides
    QString encoding; ///< likewise
    int index = 0;    ///< of the game or diagram within the input, from 1; by default all

    QString theme;     ///< a name or a path; by default the document's own
    QString darkTheme; ///< for those readers of a web page who prefer dark colours
    int cellSize = 0;  ///< in pixels; by default the theme's
    std::optional<bool> coordinates;
    std::optional<QString> caption;
    bool isFragment = false;
    SharedCss *sharedCss = nullptr; ///< It takes the CSS of a web page, which then has none of its own.
    QString sharedCssAddress;       ///< by which a whole page links to that
    bool hasAssets = false;         ///< a whole page, with the files that its format needs beside it

    bool hasProse = true; ///< The output has room for a title and commentary, and is not figures alone.

    Paper paper = Paper::A4;
    int figuresPerPage = 0; ///< on paper; by default, as many as suit the content

    QMap<QString, QString> board; ///< by the names of BoardKind::options
};

/// A figure before it meets a theme.
struct Illustration
{
    /// Gives the element tree of one frame, for cells of so many pixels. A still has only frame 0.
    std::function<Element(int frame, int cellSize)> elements;
    Figure figure;    ///< all but its scene
    int cellSize = 0; ///< if the document has one of its own
};

struct Publication
{
    QString title;
    QStringList details;
    QList<Illustration> illustrations;
    QList<Paragraph> introduction;
    QStringList warnings;
    bool isTitledByUser = false;
};

/// For an output that has no place for a title but in each caption.
inline QString withTitle(const QString &title, const QString &caption)
{
    return title.isEmpty() || caption.isEmpty() ? QString(title + caption) : Tr::tr("%1: %2").arg(title, caption);
}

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
    virtual Result<Publication> publication(const Options &options) const = 0;
    /// The screen-reader descriptions, even of what is too large to draw.
    virtual Result<QStringList> descriptions(const Options &options) const = 0;
    /// The fields of `info --json` that belong to this kind of board.
    virtual Result<QJsonObject> facts(const Options &options) const = 0;
};

using ContentPtr = std::shared_ptr<const Content>;

} // namespace stonecell
