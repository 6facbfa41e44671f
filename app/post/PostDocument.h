#pragma once

#include "app/editor/Document.h"
#include "core/io/Links.h"
#include "core/post/PostEditing.h"

namespace stonecell::post {

/// With \n for every line ending.
QString withLineFeeds(QString text);

/// The text of a post, character for character as its file has it, with each line's own ending. All offsets are in
/// this text, and not in what an editor shows of it.
class PostDocument final : public Document
{
    Q_OBJECT

public:
    explicit PostDocument(QString text);

    const QString &text() const { return m_text; }
    /// For a command, which needs it as it is now. Whoever follows the typing has a PostRenderer.
    const Post &parsed() const;
    /// Its folder is empty until it has been saved.
    LinkScope scope() const;
    /// What the page beside the text gives to each diagram that does not say otherwise.
    const GivenOptions &look() const { return m_look; }

    /// New text with \n, as it is written at this offset: with the ending of that line.
    QString withOwnEndings(QString text, qsizetype offset) const;

    /// One undo step. The edits count in the text as it is, and must not overlap. Successive steps of the same
    /// gesture undo as one.
    void edit(const QString &undoText, QList<TextEdit> edits, int gesture = noGesture);
    static constexpr int noGesture = -1;
    int newGesture() { return ++m_lastGesture; }

    /// Where the value of a setting stands in the front matter, without its quotation marks. The name is a pattern.
    std::optional<SourceRange> settingOf(const QString &name) const;
    /// Adds one at the top of the front matter, and that too if there is none.
    TextEdit additionOfSetting(const QString &name, const QString &value) const;

    ContentPtr content() const override;
    Encoder encoder() const override;
    QString lossOnSave() const override;
    QString themeName() const override { return {}; }
    void setThemeName(const QString &) override {}
    void followPublishOptions(const GivenOptions &options) override;
    QString languageCode() const override;
    void setLanguage(const QString &code) override;

signals:
    /// For each edit as it is made, undone or redone. changed() follows the last of a step.
    void replaced(const TextEdit &edit);
    /// Undo or Redo has been here.
    void revisited(qsizetype offset);

private:
    class Command;

    QString m_text;
    mutable std::optional<Post> m_parsed;
    QString m_path; ///< as it was when last looked at
    GivenOptions m_look;
    int m_lastGesture = 0;
};

} // namespace stonecell::post
