#pragma once

#include "app/editor/SourceView.h"
#include "app/post/PostDocument.h"

namespace stonecell::post {

/// Shows the text of a post, and hands each change to the document. Qt's text cannot hold every character or any line
/// ending, so nothing is read back from it but what has just been typed. Offsets are the document's.
class PostTextView final : public SourceView
{
    Q_OBJECT

public:
    explicit PostTextView(PostDocument &document);

    /// As long as the document's, but for one \n in place of each ending.
    const QString &shownText() const { return m_shown; }
    /// From a position in that.
    qsizetype offsetOf(qsizetype position) const;

    SourceRange selection() const;
    void select(SourceRange range);
    int caretLine() const { return textCursor().blockNumber() + 1; }
    bool isCaretInFence() const;
    /// The text has \n.
    void replaceSelection(const QString &undoText, const QString &text);

    /// The line at this height in the view, with a fraction if it wraps.
    double lineAt(int y) const;
    void scrollLineTo(double line, int y);

signals:
    /// Something is pasted or dropped at the caret.
    void offered(const QMimeData *data);

protected:
    bool canInsertFromMimeData(const QMimeData *data) const override;
    void insertFromMimeData(const QMimeData *data) override { emit offered(data); }
    QMimeData *createMimeDataFromSelection() const override;
    void dropEvent(QDropEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void takeChange(int position, int removed, int added);
    void showDocument();

    PostDocument &m_document;
    QString m_shown;
    bool m_isSyncing = false;
    int m_gesture = PostDocument::noGesture;
    TextEdit m_lastTyped;
};

} // namespace stonecell::post
