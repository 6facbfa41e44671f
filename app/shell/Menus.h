#pragma once

#include <QUndoGroup>

#include <functional>

class QDockWidget;
class QMainWindow;
class QMenu;
class QToolBar;

namespace stonecell {

class Editor;
class PublishPanel;
class Workspace;
struct ActionSpec;

/// The window's menu bar and toolbar: the commands that every document has, and a place for its editor's own.
class Menus final : public QObject
{
    Q_OBJECT

public:
    Menus(QMainWindow &window, Workspace &workspace, PublishPanel &publish, QDockWidget &publishDock,
          QDockWidget &studioDock);

    /// The ways to get a first document.
    const QList<QAction *> &startActions() const { return m_startActions; }
    /// Null when there is none.
    void setEditor(Editor *editor);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void addFileMenu();
    void addWaysOut(QMenu *menu);
    void addEditMenu();
    void addViewMenu(QDockWidget &studioDock);
    void addHelpMenu();
    QAction *add(QMenu *menu, const ActionSpec &spec, const std::function<void()> &onTriggered);
    /// An action that is enabled only while there is a document.
    QAction *addForDocument(QMenu *menu, const ActionSpec &spec, const std::function<void()> &onTriggered);
    /// A menu that is filled anew each time that it opens.
    QMenu *addLiveMenu(QMenu *parent, const QString &name, const QString &title,
                       const std::function<void(QMenu &, Workspace &)> &fill);

    QMainWindow &m_window;
    Workspace &m_workspace;
    PublishPanel &m_publish;
    QDockWidget &m_publishDock;
    QToolBar *m_toolBar;
    QUndoGroup m_undoGroup;
    QList<QAction *> m_startActions;
    QList<QAction *> m_documentActions;
    QList<QAction *> m_boardActions; ///< Those among them that a post has no use for.
    QMenu *m_helpMenu = nullptr;
    Editor *m_editor = nullptr;
};

} // namespace stonecell
