#pragma once

#include "app/editor/BoardView.h"
#include "app/editor/Document.h"

class QMenu;
class QMimeData;
class QToolBar;

namespace stonecell {

class Editor;

/// A diagram of a post, to be edited in a tab of its own.
struct Guest
{
    const BoardKind *kind = nullptr;
    ContentPtr content; ///< null for a new one
    Origin origin;
    std::function<void(Editor &)> onOpened;
};

/// The page of one tab. An editor owns its document, tools, panels and menus; the shell only hosts them.
class Editor : public QWidget
{
    Q_OBJECT

public:
    Document &document() const { return *m_document; }
    /// A post has none.
    bool hasBoard() const { return m_boardView != nullptr; }
    BoardView &board() const { return *m_boardView; }

    /// Shown in the menu bar while this editor is current.
    const QList<QMenu *> &menus() const { return m_menus; }
    /// A few words for the status bar, such as the point under the pointer.
    const QString &status() const { return m_status; }

    virtual bool hasSelection() const { return false; }
    /// False if it failed or was cancelled.
    virtual bool copySelection() { return false; }
    /// Removes what the selection holds.
    virtual void clearSelection() {}
    /// False if the data is not something to put on this board, and should open as a document.
    virtual bool paste(const QMimeData &) { return false; }
    /// For Send to post. It tells the user what came of it.
    virtual void addDiagram(const Excerpt &) {}

    /// Goes to the part that the options of a post's block choose.
    virtual void reveal(const GivenOptions &) {}

    /// The panel is left out, since it gives way when there is no room for it beside the Publish panel.
    QSize minimumSizeHint() const override;

signals:
    void statusChanged();
    /// Something to tell the user in passing, such as why a move was refused.
    void message(const QString &text);
    /// A file, a sample or a resource that should open in a tab of its own.
    void openRequested(const QString &source);
    /// The tab that has just opened should reveal() this.
    void revealRequested(const GivenOptions &options);
    void guestRequested(const Guest &guest);
    /// Its tab should come to the front.
    void frontRequested();
    /// Its tab should close, once the present event is over.
    void closeRequested();

protected:
    explicit Editor(Document *document);

    /// Arranges the page as every editor has it: tools on the left, the board in the middle with a bar beneath it, and
    /// a panel on the right. A strip of thumbnails may stand beside the tools.
    void arrange(QToolBar *tools, QWidget *board, QWidget *bar, QWidget *panel, QWidget *strip = nullptr);
    /// With less room than this beside it, the panel gives way.
    virtual int widthBeforePanel() const { return minimumSizeHint().width(); }
    QMenu *addMenu(const QString &title);
    void setStatus(const QStringList &parts);
    void resizeEvent(QResizeEvent *event) override;

private:
    Document *m_document;
    BoardView *m_boardView = nullptr;
    QWidget *m_side = nullptr;
    QList<QMenu *> m_menus;
    QString m_status;
};

/// How the shell makes editors for one kind of board, or for posts.
struct EditorKind
{
    const BoardKind *board = nullptr;
    QString newText; ///< "New Go diagram"
    QString newIcon;
    QKeySequence newKey;
    /// Takes content of its own kind, or null for a new document.
    std::function<Editor *(const ContentPtr &)> create;
};

} // namespace stonecell
