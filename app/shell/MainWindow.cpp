#include "app/shell/MainWindow.h"

#include "app/editor/Icons.h"
#include "app/editor/PublishPanel.h"
#include "app/editor/Widgets.h"
#include "app/shell/Menus.h"
#include "app/shell/Recovery.h"
#include "app/shell/Saving.h"
#include "app/shell/WelcomePage.h"
#include "app/shell/Workspace.h"
#include "app/studio/ThemeStudio.h"

#include <QDockWidget>
#include <QDropEvent>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>

namespace stonecell {

MainWindow::MainWindow(const QList<EditorKind> &kinds)
    : m_workspace(new Workspace(kinds)),
      m_recovery(new Recovery(*m_workspace, this)),
      m_pages(new QStackedWidget),
      m_publish(new PublishPanel),
      m_studio(new ThemeStudio),
      m_editorStatus(named(new QLabel, u"editorStatus"_s)),
      m_fileStatus(named(new QLabel, u"fileStatus"_s))
{
    setWindowIcon(icon(u"stonecell"_s));
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);

    QDockWidget *publishDock = addPanel(u"publishDock"_s, Tr::tr("Publish"), m_publish);
    QDockWidget *studioDock = addPanel(u"studioDock"_s, Tr::tr("Theme studio"), m_studio);
    m_menus = new Menus(*this, *m_workspace, *m_publish, *publishDock, *studioDock);
    m_pages->addWidget(new WelcomePage(*m_workspace, m_menus->startActions()));
    m_pages->addWidget(m_workspace);
    setCentralWidget(m_pages);

    for (QLabel *label : {m_editorStatus, m_fileStatus}) {
        label->setTextFormat(Qt::PlainText);
        label->setContentsMargins(8, 0, 8, 0);
        statusBar()->addPermanentWidget(label);
    }

    connect(m_workspace, &Workspace::stateChanged, this, &MainWindow::refresh);
    connect(m_workspace, &Workspace::message, this, &MainWindow::showMessage);
    connect(m_publish, &PublishPanel::message, this, &MainWindow::showMessage);

    if (!restoreGeometry(QSettings().value("geometry").toByteArray()))
        resize(QSize(1240, 800).boundedTo(screen()->availableSize() * 0.95));
    refresh();
}

MainWindow::~MainWindow()
{
    // Tabs signal as they are destroyed, which is after this part of the window.
    m_workspace->disconnect();
    delete m_recovery; // Documents that were never closed keep their copies.
    for (const QDockWidget *dock : std::as_const(m_docks))
        dock->toggleViewAction()->disconnect(this);
}

/// There is room for only one beside the board, so each closes the others.
QDockWidget *MainWindow::addPanel(const QString &name, const QString &title, QWidget *panel)
{
    QDockWidget *dock = m_docks.emplaceBack(named(new QDockWidget(title), name));
    dock->setWidget(panel);
    dock->setFeatures(QDockWidget::DockWidgetClosable);
    addDockWidget(Qt::RightDockWidgetArea, dock);
    if (dock != m_docks.first()) // One above the other, even for a moment, they would make the window taller.
        tabifyDockWidget(m_docks.first(), dock);
    dock->hide();
    connect(dock->toggleViewAction(), &QAction::toggled, this, [this, dock](bool isShown) {
        for (QDockWidget *other : std::as_const(m_docks)) {
            if (isShown && other != dock)
                other->hide();
        }
    });
    return dock;
}

void MainWindow::refresh()
{
    if (Editor *current = m_workspace->currentEditor(); current != m_editor)
        follow(current);
    m_pages->setCurrentIndex(m_editor ? 1 : 0);
    if (!m_editor) {
        m_pages->currentWidget()->setFocus();
        m_fileStatus->clear();
        setWindowModified(false);
        setWindowTitle(u"Stonecell"_s);
        return;
    }

    const Document &document = m_editor->document();
    const Origin &origin = document.origin();
    setWindowTitle(u"%1[*] — Stonecell"_s.arg(QString(origin.name).replace(u"[*]"_s, u"[*][*]"_s)));
    setWindowModified(document.hasUnsavedWork());
    const Format *format = findFormat(document.kind(), origin.format);
    m_fileStatus->setText(format ? u"%1, %2"_s.arg(format->title, origin.encoding) : QString());
}

void MainWindow::follow(Editor *editor)
{
    // The panels are away while there is no document.
    if (m_editor && !editor)
        storePanels();
    else if (editor && !m_editor)
        restorePanels();
    if (m_editor)
        m_editor->disconnect(this);
    m_editor = editor;
    if (editor)
        connect(editor, &Editor::statusChanged, this, &MainWindow::refreshStatus);
    m_menus->setEditor(editor);
    m_studio->setEditor(editor && editor->hasBoard() ? editor : nullptr);
    m_publish->setDocument(editor ? &editor->document() : nullptr);
    refreshStatus();
    noticeChangeOnDisk();
}

void MainWindow::restorePanels()
{
    const QSettings settings;
    for (QDockWidget *dock : std::as_const(m_docks)) {
        dock->setVisible(settings.value("panel").toString() == dock->objectName());
        if (const int width = settings.value("panelWidth").toInt(); width > 0 && !dock->isHidden())
            resizeDocks({dock}, {width}, Qt::Horizontal);
    }
}

void MainWindow::storePanels()
{
    QSettings settings;
    settings.remove("panel");
    for (QDockWidget *dock : std::as_const(m_docks)) {
        if (dock->isHidden())
            continue;
        settings.setValue("panel", dock->objectName());
        settings.setValue("panelWidth", dock->width());
        dock->hide();
    }
}

void MainWindow::noticeChangeOnDisk()
{
    constexpr qsizetype mostComparedBytes = 8 << 20; // More would stall the window. Save compares any size.
    if (!m_editor)
        return;
    if (const Origin &origin = m_editor->document().origin();
        origin.bytes.size() <= mostComparedBytes && hasChangedOnDisk(origin))
        showMessage(
            Tr::tr("Another program has changed %1. File ▸ Reload shows its version.").arg(quoted(origin.name)));
}

void MainWindow::changeEvent(QEvent *event)
{
    QMainWindow::changeEvent(event);
    if (event->type() == QEvent::ActivationChange && isActiveWindow())
        noticeChangeOnDisk();
}

void MainWindow::refreshStatus()
{
    m_editorStatus->setText(m_editor ? m_editor->status() : QString());
}

void MainWindow::showMessage(const QString &text)
{
    constexpr int milliseconds = 8000;
    statusBar()->showMessage(text, milliseconds);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(m_workspace->closeAll());
    if (event->isAccepted())
        QSettings().setValue("geometry", saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    event->setDropAction(Qt::CopyAction); // After a move, the source would delete what it offered.
    event->setAccepted(Workspace::canOpen(*event->mimeData()));
}

void MainWindow::dropEvent(QDropEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_workspace->open(*event->mimeData());
}

} // namespace stonecell
