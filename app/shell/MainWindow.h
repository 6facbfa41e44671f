#pragma once

#include "app/editor/Editor.h"

#include <QMainWindow>

class QDockWidget;
class QLabel;
class QStackedWidget;

namespace stonecell {

class Menus;
class PublishPanel;
class Recovery;
class ThemeStudio;
class Workspace;

/// The frame around the documents. It knows no kind of board: each brings its own editor.
class MainWindow final : public QMainWindow
{
public:
    explicit MainWindow(const QList<EditorKind> &kinds);
    ~MainWindow() override;

    Workspace &workspace() const { return *m_workspace; }
    Recovery &recovery() const { return *m_recovery; }

protected:
    void changeEvent(QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    QDockWidget *addPanel(const QString &name, const QString &title, QWidget *panel);
    void refresh();
    void follow(Editor *editor);
    void restorePanels();
    void storePanels();
    void noticeChangeOnDisk();
    void refreshStatus();
    void showMessage(const QString &text);

    Workspace *m_workspace;
    Recovery *m_recovery;
    QStackedWidget *m_pages;
    PublishPanel *m_publish;
    ThemeStudio *m_studio;
    QList<QDockWidget *> m_docks;
    Menus *m_menus = nullptr;
    QLabel *m_editorStatus;
    QLabel *m_fileStatus;
    Editor *m_editor = nullptr;
};

} // namespace stonecell
