#pragma once

#include "app/editor/Editor.h"

#include <QTabWidget>

namespace stonecell {

/// The open documents, one to a tab, and all that opens and closes them. It tells the user of any failure, which
/// leaves the open documents as they were.
class Workspace final : public QTabWidget
{
    Q_OBJECT

public:
    explicit Workspace(QList<EditorKind> kinds);

    const QList<EditorKind> &kinds() const { return m_kinds; }
    Editor *editor(int index) const { return static_cast<Editor *>(widget(index)); }
    /// Null when there is none.
    Editor *currentEditor() const { return editor(currentIndex()); }

    /// The post that was last in front. Null when there is none.
    Editor *lastPost() const;

    void createDocument(const EditorKind &kind);
    void askToOpen();
    /// Takes a path or "sample:NAME". A file that is open already only comes to the front.
    void open(const QString &source);

    static bool canOpen(const QMimeData &data);
    /// Opens what was dropped or pasted: files, or text in any format.
    void open(const QMimeData &data);
    /// Of the clipboard, what the editor does not take opens as a document. The editor may be null.
    void paste(Editor *target);

    /// Opens text that exists nowhere else, and so counts as unsaved.
    void openText(const QString &name, const QByteArray &bytes);
    /// The same for content that has been read already.
    Editor &openUnsaved(const ContentPtr &content, Origin origin);

    /// Reads the current document's file anew: in this encoding, or else in whichever it has.
    void reopen(const QString &encoding = {});

    // These return false if the user cancels, or if saving fails.
    bool closeDocument(int index);
    bool closeAll();

signals:
    /// Another editor is current, or the current one's name or state has changed.
    void stateChanged();
    void message(const QString &text);
    void documentAdded(Document *document);

private:
    /// Reads the source, or if there is none the origin's bytes. Null after a failure or Cancel.
    Editor *load(const Origin &origin, const QString &source);
    Editor &add(const EditorKind &kind, const ContentPtr &content, const Origin &origin);
    void addGuest(Editor &host, const Guest &guest);
    const EditorKind &kindOf(const BoardKind &board) const;
    bool confirmClose(int index);
    void discard(int index);
    void refreshTab(Editor *editor);
    QString unusedName(const QString &stem) const;

    QList<EditorKind> m_kinds;
    QPointer<Editor> m_lastPost;
};

} // namespace stonecell
