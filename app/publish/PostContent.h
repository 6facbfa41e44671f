#pragma once

#include "core/catalog/Reading.h"
#include "core/io/Links.h"

// A post behind the interface of a board, so that it is exported as any of them is.

namespace stonecell {

/// It is not among boardKinds(). Its own format is "md", its others are html, pdf and epub, and its sample is "lesson".
const BoardKind &postKind();

class PostContent final : public Content
{
public:
    /// The folder is the post's own; it is empty until the post has been saved.
    PostContent(QString text, QString folder) : m_text(std::move(text)), m_folder(std::move(folder)) {}

    const QString &text() const { return m_text; }

    const BoardKind &kind() const override { return postKind(); }
    const Format &nativeFormat() const override { return postKind().formats.first(); }
    QString theme(const Options &) const override { return {}; }
    QString language(const Options &options) const override;
    /// The page has no blocks, and so no figuresOf(): all is in Page::post, with its scenes. The first fault of the
    /// post is the error, and any others are among the warnings.
    Result<Page> page(const Options &options, Warnings &warnings, const Job &job) const override;
    Result<QStringList> descriptions(const Options &options, const Job &job) const override;
    Result<QJsonObject> facts(const Options &options) const override;

private:
    QString m_text;
    QString m_folder;
};

/// The counterpart of readContent() for a source that isPostName(). Of the options it heeds `encoding`, and `beside`
/// from besideFile(). The text keeps its line endings, and loses a byte-order mark.
Result<Reading> readPost(const QByteArray &bytes, const GivenOptions &given, Warnings &warnings);

} // namespace stonecell
