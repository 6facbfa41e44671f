#pragma once

#include "app/editor/Editor.h"

#include <QTabWidget>

class QMimeData;

namespace stonecell {

/// The open documents, one to a tab, and all that opens, saves and closes them. It tells the user of any failure, which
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

    void createDocument(const EditorKind &kind);
    void askToOpen();
    /// Takes a path or "sample:NAME". A file that is open already only comes to the front.
    void open(const QString &source);

    static bool canOpen(const QMimeData &data);
    /// Opens what was dropped or pasted: files, or text in any format.
    void open(const QMimeData &data);

    /// Reads the bytes of the current document anew, in this encoding.
    void reopen(const QString &encoding);

    // These return false if the user cancels, or if saving fails.
    bool save(Editor &editor);
    bool saveAs(Editor &editor);
    bool closeDocument(int index);
    bool closeAll();

signals:
    /// Another editor is current, or the current one's name or state has changed.
    void stateChanged();
    void message(const QString &text);

private:
    Editor *openBytes(Origin origin, const QString &sourceName);
    void add(Editor *editor, const Origin &origin);
    bool write(Editor &editor, const QString &path);
    bool confirmClose(int index);
    void discard(int index);
    void refreshTab(Editor *editor);
    QString unusedName(const QString &stem) const;

    QList<EditorKind> m_kinds;
};

} // namespace stonecell
