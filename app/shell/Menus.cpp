#include "app/shell/Menus.h"

#include "app/editor/Actions.h"
#include "app/editor/Clipboard.h"
#include "app/editor/Icons.h"
#include "app/editor/PictureDrag.h"
#include "app/editor/Preferences.h"
#include "app/editor/PreferencesDialog.h"
#include "app/editor/PrintDialog.h"
#include "app/editor/PublishPanel.h"
#include "app/editor/ThemeLibrary.h"
#include "app/editor/Widgets.h"
#include "app/publish/PostContent.h"
#include "app/shell/Appearance.h"
#include "app/shell/Posting.h"
#include "app/shell/Saving.h"
#include "app/shell/ShortcutsDialog.h"
#include "app/shell/Workspace.h"
#include "core/catalog/Catalog.h"

#include <QActionGroup>
#include <QApplication>
#include <QDockWidget>
#include <QKeyEvent>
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

void fillRecentFiles(QMenu &menu, Workspace &workspace)
{
    const QStringList paths = recentFiles();
    for (const QString &path : paths)
        menu.addAction(withoutMnemonics(path), &workspace, [&workspace, path] { workspace.open(path); });
    menu.addSeparator();
    menu.addAction(Tr::tr("&Clear this list"), &workspace, clearRecentFiles)->setEnabled(!paths.isEmpty());
}

void fillEncodings(QMenu &menu, Workspace &workspace)
{
    const QList<std::pair<QString, QString>> scripts{{u"UTF-8"_s, Tr::tr("Unicode")},
                                                     {u"UTF-16LE"_s, Tr::tr("Unicode")},
                                                     {u"UTF-16BE"_s, Tr::tr("Unicode")},
                                                     {u"GB18030"_s, Tr::tr("Simplified Chinese")},
                                                     {u"Big5"_s, Tr::tr("Traditional Chinese")},
                                                     {u"Shift_JIS"_s, Tr::tr("Japanese")},
                                                     {u"EUC-JP"_s, Tr::tr("Japanese")},
                                                     {u"windows-949"_s, Tr::tr("Korean")},
                                                     {u"windows-1252"_s, Tr::tr("Western European")},
                                                     {u"windows-1250"_s, Tr::tr("Central European")},
                                                     {u"ISO-8859-2"_s, Tr::tr("Central European")},
                                                     {u"windows-1251"_s, Tr::tr("Cyrillic")},
                                                     {u"KOI8-R"_s, Tr::tr("Cyrillic")},
                                                     {u"windows-1253"_s, Tr::tr("Greek")}};
    const Origin &origin = workspace.currentEditor()->document().origin();
    for (const auto &[name, script] : scripts) {
        QAction *action = menu.addAction(u"%1 (%2)"_s.arg(script, name), &workspace,
                                         [&workspace, encoding = name] { workspace.reopen(encoding); });
        action->setData(name);
        checkable(action, name == origin.encoding);
        action->setEnabled(!origin.path.isEmpty()); // Pasted text was never bytes.
    }
}

void fillCopyAs(QMenu &menu, Workspace &workspace)
{
    Editor *editor = workspace.currentEditor();
    for (const Format *format : writableFormats(editor->document().kind()))
        menu.addAction(withoutMnemonics(format->title), editor,
                       [editor, name = format->name] { copyAs(*editor, name); })
            ->setData(format->name);
}

void fillThemes(QMenu &menu, Workspace &workspace)
{
    Document &document = workspace.currentEditor()->document();
    for (const QString &name : themeNames()) {
        QAction *action = menu.addAction(withoutMnemonics(name), &document, [&workspace, &document, name] {
            if (const std::optional<Diagnostic> mistake = ThemeLibrary::instance().mistakeIn(name))
                showError(&workspace, Tr::tr("The theme has a mistake."), mistake->asError(name));
            else
                document.setThemeName(themeToRemember(name));
        });
        checkable(action, name == document.theme().name);
    }
}

} // namespace

Menus::Menus(QMainWindow &window, Workspace &workspace, PublishPanel &publish, QDockWidget &publishDock,
             QDockWidget &studioDock)
    : QObject(&window),
      m_window(window),
      m_workspace(workspace),
      m_publish(publish),
      m_publishDock(publishDock),
      m_toolBar(named(window.addToolBar(tr("Main toolbar")), u"mainToolBar"_s))
{
    m_toolBar->setMovable(false);
    m_toolBar->setIconSize({22, 22});
    addFileMenu();
    addEditMenu();
    addViewMenu(studioDock);
    addHelpMenu();
    setEditor(nullptr);
    qApp->installEventFilter(this);
}

/// An open menu leaves the focus where it was, so without this its letters would go to the board as shortcuts.
bool Menus::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    if (!QApplication::activePopupWidget() && !m_window.menuBar()->activeAction()) {
        // On X11 a text field would take Ctrl+E for itself, as another End.
        const auto *field = qobject_cast<const QWidget *>(watched);
        return field && field->window() == &m_window
               && static_cast<QKeyEvent *>(event)->keyCombination() == (Qt::CTRL | Qt::Key_E);
    }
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
        action->setEnabled(editor && (editor->hasBoard() || !m_boardActions.contains(action)));
    if (editor)
        m_undoGroup.addStack(&editor->document().undoStack());
    m_undoGroup.setActiveStack(editor ? &editor->document().undoStack() : nullptr);
}

QAction *Menus::add(QMenu *menu, const ActionSpec &spec, const std::function<void()> &onTriggered)
{
    QAction *action = makeAction(&m_window, spec, onTriggered);
    menu->addAction(action);
    return action;
}

QAction *Menus::addForDocument(QMenu *menu, const ActionSpec &spec, const std::function<void()> &onTriggered)
{
    return m_documentActions.emplaceBack(add(menu, spec, onTriggered));
}

QMenu *Menus::addLiveMenu(QMenu *parent, const QString &name, const QString &title,
                          const std::function<void(QMenu &, Workspace &)> &fill)
{
    QMenu *menu = named(parent->addMenu(title), name);
    connect(menu, &QMenu::aboutToShow, this, [this, menu, fill] {
        menu->clear();
        fill(*menu, m_workspace);
    });
    return menu;
}

void Menus::addFileMenu()
{
    QMenu *menu = m_window.menuBar()->addMenu(tr("&File"));
    for (const EditorKind &kind : m_workspace.kinds()) {
        add(menu, {u"new-"_s + kind.board->name, kind.newText, kind.newIcon, {kind.newKey}},
            [this, &kind] { m_workspace.createDocument(kind); });
    }
    QAction *open =
        add(menu, {u"open"_s, tr("&Open…"), u"open"_s, {QKeySequence::Open}}, [this] { m_workspace.askToOpen(); });
    open->setIconText(tr("Open a file…"));
    m_startActions = menu->actions();

    addLiveMenu(menu, u"recentFiles"_s, tr("Open &recent"), fillRecentFiles);
    QMenu *samples = menu->addMenu(tr("Open sa&mple"));
    for (const BoardKind *kind : boardKinds() + QList{&postKind()}) {
        samples->addSeparator();
        for (const Sample &sample : kind->samples)
            samples->addAction(sample.title, this,
                               [this, name = sample.name] { m_workspace.open(u"sample:"_s + name); });
    }

    QAction *reload =
        add(menu, {u"reload"_s, tr("Re&load"), {}, {Qt::CTRL | Qt::Key_F5}, tr("Read the document's file anew.")},
            [this] { m_workspace.reopen(); });
    const auto enableReload = [this, reload] {
        const Editor *current = m_workspace.currentEditor();
        reload->setEnabled(current && !current->document().origin().path.isEmpty());
    };
    connect(&m_workspace, &Workspace::stateChanged, reload, enableReload);
    enableReload();
    m_documentActions.append(
        addLiveMenu(menu, u"encodings"_s, tr("Reopen with &encoding"), fillEncodings)->menuAction());

    menu->addSeparator();
    QAction *saveAction =
        addForDocument(menu, {u"save"_s, tr("&Save"), u"save"_s, {QKeySequence::Save}}, [this] { save(*m_editor); });
    addForDocument(
        menu, {u"saveAs"_s, tr("Save &as…"), {}, standardKeys(QKeySequence::SaveAs, Qt::CTRL | Qt::SHIFT | Qt::Key_S)},
        [this] { saveAs(*m_editor); });
    menu->addSeparator();
    addWaysOut(menu);
    addForDocument(menu, {u"print"_s, tr("&Print…"), u"print"_s, {QKeySequence::Print}}, [this] {
        m_editor->document().settle();
        auto *dialog = new PrintDialog(m_editor->document().content(), &m_window);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    });
    menu->addSeparator();
    addForDocument(menu, {u"close"_s, tr("&Close"), {}, standardKeys(QKeySequence::Close, Qt::CTRL | Qt::Key_W)},
                   [this] { m_workspace.closeDocument(m_workspace.currentIndex()); });
    add(menu, {u"quit"_s, tr("&Quit"), {}, standardKeys(QKeySequence::Quit, Qt::CTRL | Qt::Key_Q)},
        [this] { m_window.close(); });
    m_toolBar->addActions(m_startActions);
    m_toolBar->addAction(saveAction);
}

void Menus::addWaysOut(QMenu *menu)
{
    QMenu *ways = addLiveMenu(menu, u"export"_s, tr("E&xport"), [this](QMenu &formats, Workspace &) {
        for (const Format *format : writableFormats(m_editor->document().kind())) {
            const auto exportIt = [this, format] {
                m_publishDock.show(); // Its choices apply, and so must be seen.
                m_publish.saveAs(*format);
            };
            formats.addAction(withoutMnemonics(format->title) + u'…', this, exportIt)->setData(format->name);
        }
    });
    m_documentActions.append(ways->menuAction());
    m_boardActions.append(
        addForDocument(menu,
                       {u"sendToPost"_s,
                        tr("Sen&d to post"),
                        u"send"_s,
                        {Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter},
                        tr("Add this figure to your post, with the choices of the Publish panel if that is open.")},
                       [this] { sendToPost(m_workspace, m_publish.shownOptions()); }));
    m_boardActions.append(addForDocument(
        menu, {u"makePost"_s, tr("&Turn into a post"), {}, {}, tr("Make a new post of all its figures and comments.")},
        [this] { turnIntoPost(m_workspace); }));
}

void Menus::addEditMenu()
{
    const auto dress = [](QAction *action, const QString &name, const QString &text, const QList<QKeySequence> &keys) {
        action->setObjectName(name);
        action->setIcon(icon(name));
        action->setIconText(text);
        action->setShortcuts(keys);
        action->setToolTip(u"%1 (%2)"_s.arg(text, action->shortcut().toString(QKeySequence::NativeText)));
    };
    QAction *undo = m_undoGroup.createUndoAction(this);
    QAction *redo = m_undoGroup.createRedoAction(this);
    dress(undo, u"undo"_s, tr("Undo"), QKeySequence::keyBindings(QKeySequence::Undo));
    dress(redo, u"redo"_s, tr("Redo"), standardKeys(QKeySequence::Redo, Qt::CTRL | Qt::SHIFT | Qt::Key_Z));

    QMenu *menu = m_window.menuBar()->addMenu(tr("&Edit"));
    menu->addActions({undo, redo});
    menu->addSeparator();
    addForDocument(menu, {u"cut"_s, tr("Cu&t"), {}, {QKeySequence::Cut}}, [this] { cut(*m_editor); });
    addForDocument(menu,
                   {u"copy"_s,
                    tr("&Copy"),
                    {},
                    {QKeySequence::Copy},
                    tr("Copy the selection, or else the document as text and as a picture.")},
                   [this] { copy(*m_editor); });
    QAction *picture = addForDocument(menu,
                                      {u"copyPicture"_s,
                                       tr("Copy p&icture"),
                                       u"copy-picture"_s,
                                       {Qt::CTRL | Qt::SHIFT | Qt::Key_C},
                                       tr("Copy the figure as a picture. Drag its button to take it out as a file.")},
                                      [this] { copyAs(*m_editor, u"png"_s); });
    m_documentActions.append(addLiveMenu(menu, u"copyAs"_s, tr("Copy &as"), fillCopyAs)->menuAction());
    add(menu,
        {u"paste"_s,
         tr("&Paste"),
         {},
         {QKeySequence::Paste},
         tr("Put down a copied selection, or open other text as a new document.")},
        [this] { m_workspace.paste(m_editor); });
    add(menu,
        {u"pasteAsNew"_s,
         tr("Paste as &new document"),
         {},
         {Qt::CTRL | Qt::SHIFT | Qt::Key_V, Qt::CTRL | Qt::SHIFT | Qt::Key_O}},
        [this] { m_workspace.paste(nullptr); });
    m_toolBar->addSeparator();
    m_toolBar->addActions({undo, redo});
    m_toolBar->addSeparator();
    m_boardActions.append(picture);
    m_toolBar->addWidget(makePictureHandle(picture, [this] { return m_editor; }));
    menu->addSeparator();
    add(menu, {u"preferences"_s, tr("Pre&ferences…"), {}, {Qt::CTRL | Qt::Key_Comma}},
        [this] { showPreferences(m_window); });
}

void Menus::addViewMenu(QDockWidget &studioDock)
{
    QMenu *menu = m_window.menuBar()->addMenu(tr("&View"));
    const auto addPanel = [this, menu](QDockWidget &dock, const ActionSpec &spec, const QString &tip) {
        QAction *action = checkable(addForDocument(menu, spec, {}));
        action->setStatusTip(tip);
        connect(action, &QAction::triggered, &dock, &QWidget::setVisible);
        connect(dock.toggleViewAction(), &QAction::toggled, action, &QAction::setChecked);
        return action;
    };
    QAction *publish = addPanel(m_publishDock, {u"publish"_s, tr("&Publish"), u"publish"_s, {Qt::CTRL | Qt::Key_E}},
                                tr("Export as a web page, a picture or text."));
    QAction *studio = addPanel(studioDock, {u"studio"_s, tr("Theme &studio"), u"themes"_s, {Qt::CTRL | Qt::Key_T}},
                               tr("Choose, edit and inspect the board's theme."));

    const auto turnTo = [this](int offset) {
        m_workspace.setCurrentIndex((m_workspace.currentIndex() + m_workspace.count() + offset) % m_workspace.count());
    };
    addForDocument(menu, {u"nextTab"_s, tr("&Next tab"), {}, {QKeySequence::NextChild, Qt::CTRL | Qt::Key_PageDown}},
                   [turnTo] { turnTo(1); });
    addForDocument(
        menu,
        {u"previousTab"_s, tr("P&revious tab"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_Tab, Qt::CTRL | Qt::Key_PageUp}},
        [turnTo] { turnTo(-1); });
    menu->addSeparator();
    m_documentActions.append(addLiveMenu(menu, u"themes"_s, tr("Board &theme"), fillThemes)->menuAction());
    QAction *send = m_boardActions.first();
    m_boardActions << studio << m_documentActions.last();
    QMenu *appearances = menu->addMenu(tr("&Appearance"));
    auto *group = new QActionGroup(this);
    for (const auto &[appearance, title] : {std::pair{Appearance::System, tr("&System")},
                                            {Appearance::Light, tr("&Light")},
                                            {Appearance::Dark, tr("&Dark")}}) {
        QAction *action = appearances->addAction(title, this, [chosen = appearance] { setAppearance(chosen); });
        group->addAction(checkable(action, appearance == savedAppearance()));
    }

    auto *spacer = new QWidget;
    spacer->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_toolBar->addWidget(spacer);
    m_toolBar->addWidget(makeToolButton(send, Qt::ToolButtonTextBesideIcon));
    m_toolBar->addWidget(makeToolButton(studio, Qt::ToolButtonTextBesideIcon));
    m_toolBar->addWidget(makeToolButton(publish, Qt::ToolButtonTextBesideIcon));
}

void Menus::addHelpMenu()
{
    m_helpMenu = m_window.menuBar()->addMenu(tr("&Help"));
    add(m_helpMenu, {u"listShortcuts"_s, tr("&Keyboard shortcuts"), {}, {Qt::Key_F1}},
        [this] { showShortcuts(m_window); });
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
