#pragma once

#include "app/post/DiagramSession.h"
#include "app/post/PostTextView.h"

namespace stonecell::post {

/// What can be done with the diagrams of a post, at its caret. Each tells the user why, if it does nothing.
class DiagramCommands final : public QObject
{
public:
    DiagramCommands(Editor &editor, PostDocument &document, PostTextView &text)
        : QObject(&editor), m_editor(editor), m_document(document), m_text(text)
    {}

    /// An empty board, which opens in its editor.
    void insertNew(const BoardKind &kind);
    void insertExcerpt(const Excerpt &excerpt);
    void insertFiles(const QStringList &paths);
    /// What is pasted or dropped: boards become blocks, and words stay words.
    void insertOffer(const QMimeData &data);
    void insertMarkdown(const QString &undoText, const QString &markdown, int gesture = PostDocument::noGesture);
    /// To the diagram with this index, which gets a name if it has none.
    void insertReference(int diagram);

    /// In a tab of its own: its board, or the file that it links to.
    void edit();
    void rename(const QString &name);
    /// Empty for none.
    void place(const QString &place);
    /// Puts it in a row with the diagram before it, or after it.
    void join(bool isUpwards);
    void move(bool isUpwards);
    void duplicate();
    void remove();
    /// To the next diagram or the previous one.
    void step(bool isUpwards);

    /// The one at the caret.
    std::optional<DiagramBlock> current();

private:
    void refuse(const Diagnostic &reason);
    void goToDiagramFrom(qsizetype offset);
    void startSession(Editor &guest, const DiagramBlock &block, const QString &format, int gesture);

    Editor &m_editor;
    PostDocument &m_document;
    PostTextView &m_text;
    QList<QPointer<DiagramSession>> m_sessions;
};

} // namespace stonecell::post
