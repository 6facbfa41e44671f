#include "app/shell/Menus.h"

#include "app/editor/Actions.h"
#include "app/editor/Icons.h"
#include "app/editor/PrintDialog.h"
#include "app/editor/Widgets.h"
#include "app/shell/Appearance.h"
#include "app/shell/ClipboardCommands.h"
#include "app/shell/LiveMenus.h"
#include "app/shell/Saving.h"
#include "app/shell/ShortcutsDialog.h"
#include "app/shell/Workspace.h"
#include "core/catalog/Catalog.h"

#include <QActionGroup>
#include <QApplication>
#include <QDockWidget>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>
#include <QToolBar>

namespace stonecell {
namespace {

/// The platform's own keys, and the usual one in case it has none.
QList<QKeySequence> standardKeys(QKeySequence::StandardKey key, const QKeySequence &usual)
{
    QList<QKeySequence> keys = QKeySequence::keyBindings(key);
    keys.removeAll(usual);
    keys.prepend(usual);
    return keys;
}

} // namespace

Menus::Menus(QMainWindow &window, Workspace &workspace, QDockWidget &publishDock, QDockWidget &studioDock)
    : QObject(&window), m_window(window), m_workspace(workspace), m_toolBar(window.addToolBar(tr("Main toolbar")))
{
    m_toolBar->setObjectName(u"mainToolBar"_s);
    m_toolBar->setMovable(false);
    m_toolBar->setIconSize({22, 22});
    addFileMenu();
    addEditMenu();
    addViewMenu(publishDock, studioDock);
    addHelpMenu();
    setEditor(nullptr);
    qApp->installEventFilter(this);
}

/// An open menu leaves the focus where it was, so without this its letters would go to the board as shortcuts.
bool Menus::eventFilter(QObject *, QEvent *event)
{
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    if (!QApplication::activePopupWidget() && !m_window.menuBar()->activeAction())
        return false;
    event->accept();
    // The list of a combo box acts on Return at this stage, so it must still see the event.
    const QWidget *popup = QApplication::activePopupWidget();
    return !popup || qobject_cast<const QMenu *>(popup);
}

void Menus::setEditor(Editor *editor)
{
    QMenuBar *bar = m_window.menuBar();
    for (QMenu *menu : m_editor ? m_editor->menus() : QList<QMenu *>())
        bar->removeAction(menu->menuAction());
    m_editor = editor;
    for (QMenu *menu : editor ? editor->menus() : QList<QMenu *>())
        bar->insertMenu(m_helpMenu->menuAction(), menu);

    for (QAction *action : std::as_const(m_documentActions))
        action->setEnabled(editor);
    if (editor)
        m_undoGroup.addStack(&editor->document().undoStack());
    m_undoGroup.setActiveStack(editor ? &editor->document().undoStack() : nullptr);
}

QAction *Menus::documentAction(const ActionSpec &spec, const std::function<void()> &onTriggered)
{
    return m_documentActions.emplaceBack(makeAction(&m_window, spec, onTriggered));
}

QMenu *Menus::addLiveMenu(QMenu *parent, const QString &name, const QString &title, void (*fill)(QMenu &, Workspace &))
{
    QMenu *menu = parent->addMenu(title);
    menu->setObjectName(name);
    connect(menu, &QMenu::aboutToShow, this, [this, menu, fill] {
        menu->clear();
        fill(*menu, m_workspace);
    });
    return menu;
}

void Menus::addFileMenu()
{
    for (const EditorKind &kind : m_workspace.kinds()) {
        m_startActions.append(makeAction(&m_window,
                                         {u"new-"_s + kind.board->name, kind.newText, kind.newIcon, {kind.newKey}},
                                         [this, &kind] { m_workspace.createDocument(kind); }));
    }
    QAction *open = makeAction(&m_window, {u"open"_s, tr("&Open…"), u"open"_s, {QKeySequence::Open}},
                               [this] { m_workspace.askToOpen(); });
    open->setIconText(tr("Open a file…"));
    m_startActions.append(open);

    QMenu *menu = m_window.menuBar()->addMenu(tr("&File"));
    menu->addActions(m_startActions);
    addLiveMenu(menu, u"recentFiles"_s, tr("Open &recent"), fillRecentFiles);
    QMenu *samples = menu->addMenu(tr("Open sa&mple"));
    for (const BoardKind *kind : boardKinds()) {
        samples->addSeparator();
        for (const Sample &sample : kind->samples)
            samples->addAction(sample.title, this,
                               [this, name = sample.name] { m_workspace.open(u"sample:"_s + name); });
    }

    QAction *reload = makeAction(
        &m_window, {u"reload"_s, tr("Re&load"), {}, {Qt::CTRL | Qt::Key_F5}, tr("Read the document's file anew.")},
        [this] { m_workspace.reopen(); });
    const auto enableReload = [this, reload] {
        const Editor *current = m_workspace.currentEditor();
        reload->setEnabled(current && !current->document().origin().path.isEmpty());
    };
    connect(&m_workspace, &Workspace::stateChanged, reload, enableReload);
    enableReload();
    menu->addAction(reload);
    m_documentActions.append(
        addLiveMenu(menu, u"encodings"_s, tr("Reopen with &encoding"), fillEncodings)->menuAction());

    menu->addSeparator();
    QAction *saveAction =
        documentAction({u"save"_s, tr("&Save"), u"save"_s, {QKeySequence::Save}}, [this] { save(*m_editor); });
    menu->addAction(saveAction);
    menu->addAction(documentAction(
        {u"saveAs"_s, tr("Save &as…"), {}, standardKeys(QKeySequence::SaveAs, Qt::CTRL | Qt::SHIFT | Qt::Key_S)},
        [this] { saveAs(*m_editor); }));
    menu->addAction(documentAction({u"print"_s, tr("&Print…"), u"print"_s, {QKeySequence::Print}}, [this] {
        m_editor->document().settle();
        auto *dialog = new PrintDialog(m_editor->document().content(), &m_window);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    }));
    menu->addSeparator();
    menu->addAction(
        documentAction({u"close"_s, tr("&Close"), {}, standardKeys(QKeySequence::Close, Qt::CTRL | Qt::Key_W)},
                       [this] { m_workspace.closeDocument(m_workspace.currentIndex()); }));
    menu->addAction(makeAction(&m_window,
                               {u"quit"_s, tr("&Quit"), {}, standardKeys(QKeySequence::Quit, Qt::CTRL | Qt::Key_Q)},
                               [this] { m_window.close(); }));
    m_toolBar->addActions(m_startActions);
    m_toolBar->addAction(saveAction);
}

void Menus::addEditMenu()
{
    QAction *undo = m_undoGroup.createUndoAction(this);
    undo->setObjectName(u"undo"_s);
    undo->setIcon(icon(u"undo"_s));
    undo->setIconText(tr("Undo"));
    undo->setShortcuts(QKeySequence::Undo);
    QAction *redo = m_undoGroup.createRedoAction(this);
    redo->setObjectName(u"redo"_s);
    redo->setIcon(icon(u"redo"_s));
    redo->setIconText(tr("Redo"));
    redo->setShortcuts(standardKeys(QKeySequence::Redo, Qt::CTRL | Qt::SHIFT | Qt::Key_Z));
    undo->setToolTip(tr("Undo (%1)").arg(undo->shortcut().toString(QKeySequence::NativeText)));
    redo->setToolTip(tr("Redo (%1)").arg(redo->shortcut().toString(QKeySequence::NativeText)));

    QMenu *menu = m_window.menuBar()->addMenu(tr("&Edit"));
    menu->addActions({undo, redo});
    menu->addSeparator();
    menu->addAction(documentAction({u"cut"_s, tr("Cu&t"), {}, {QKeySequence::Cut}}, [this] { cut(*m_editor); }));
    menu->addAction(documentAction(
        {u"copy"_s, tr("&Copy"), {}, {QKeySequence::Copy}, tr("Copy the selection, or else the document as text.")},
        [this] { copy(*m_editor); }));
    m_documentActions.append(addLiveMenu(menu, u"copyAs"_s, tr("Copy &as"), fillCopyAs)->menuAction());
    menu->addAction(makeAction(&m_window,
                               {u"paste"_s,
                                tr("&Paste"),
                                {},
                                {QKeySequence::Paste},
                                tr("Put down a copied selection, or open other text as a new document.")},
                               [this] { paste(m_workspace, m_editor); }));
    menu->addAction(makeAction(&m_window,
                               {u"pasteAsNew"_s,
                                tr("Paste as &new document"),
                                {},
                                {Qt::CTRL | Qt::SHIFT | Qt::Key_V, Qt::CTRL | Qt::SHIFT | Qt::Key_O}},
                               [this] { paste(m_workspace, nullptr); }));
    m_toolBar->addSeparator();
    m_toolBar->addActions({undo, redo});
}

QAction *Menus::panelAction(const ActionSpec &spec, QDockWidget &dock)
{
    QAction *action = documentAction(spec, {});
    action->setCheckable(true);
    connect(action, &QAction::triggered, &dock, &QWidget::setVisible);
    connect(dock.toggleViewAction(), &QAction::toggled, action, &QAction::setChecked);
    return action;
}

void Menus::addViewMenu(QDockWidget &publishDock, QDockWidget &studioDock)
{
    QAction *publish = panelAction({u"publish"_s,
                                    tr("&Publish"),
                                    u"publish"_s,
                                    {Qt::CTRL | Qt::Key_E},
                                    tr("Export as a web page, a picture or text.")},
                                   publishDock);
    QAction *studio = panelAction({u"studio"_s,
                                   tr("Theme &studio"),
                                   u"themes"_s,
                                   {Qt::CTRL | Qt::Key_T},
                                   tr("Choose, edit and inspect the board's theme.")},
                                  studioDock);

    QMenu *menu = m_window.menuBar()->addMenu(tr("&View"));
    menu->addActions({publish, studio});
    const auto turnTo = [this](int offset) {
        m_workspace.setCurrentIndex((m_workspace.currentIndex() + m_workspace.count() + offset) % m_workspace.count());
    };
    menu->addAction(
        documentAction({u"nextTab"_s, tr("&Next tab"), {}, {QKeySequence::NextChild, Qt::CTRL | Qt::Key_PageDown}},
                       [turnTo] { turnTo(1); }));
    menu->addAction(documentAction(
        {u"previousTab"_s, tr("P&revious tab"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_Tab, Qt::CTRL | Qt::Key_PageUp}},
        [turnTo] { turnTo(-1); }));
    menu->addSeparator();
    m_documentActions.append(addLiveMenu(menu, u"themes"_s, tr("Board &theme"), fillThemes)->menuAction());
    QMenu *appearances = menu->addMenu(tr("&Appearance"));
    auto *group = new QActionGroup(this);
    for (const auto &[appearance, title] : {std::pair{Appearance::System, tr("&System")},
                                            {Appearance::Light, tr("&Light")},
                                            {Appearance::Dark, tr("&Dark")}}) {
        QAction *action =
            group->addAction(appearances->addAction(title, this, [chosen = appearance] { setAppearance(chosen); }));
        action->setCheckable(true);
        action->setChecked(appearance == savedAppearance());
    }

    auto *spacer = new QWidget;
    spacer->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_toolBar->addWidget(spacer);
    m_toolBar->addWidget(makeToolButton(studio, Qt::ToolButtonTextBesideIcon));
    m_toolBar->addWidget(makeToolButton(publish, Qt::ToolButtonTextBesideIcon));
}

void Menus::addHelpMenu()
{
    m_helpMenu = m_window.menuBar()->addMenu(tr("&Help"));
    m_helpMenu->addAction(
        makeAction(&m_window, {u"listShortcuts"_s, tr("&Keyboard shortcuts"), {}, {Qt::Key_F1}}, [this] {
            auto *dialog = new ShortcutsDialog(*m_window.menuBar(), &m_window);
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            dialog->open();
        }));
    m_helpMenu->addSeparator();
    m_helpMenu->addAction(tr("&About Stonecell"), this, [this] {
        QMessageBox::about(&m_window, tr("About Stonecell"),
                           tr("<h3>Stonecell %1</h3><p>Edits board diagrams, and publishes them on the web as "
                              "small, accessible HTML and CSS.</p>")
                               .arg(QCoreApplication::applicationVersion()));
    });
    m_helpMenu->addAction(tr("About &Qt"), this, [this] { QMessageBox::aboutQt(&m_window); });
}

} // namespace stonecell

#include "moc_Menus.cpp"
