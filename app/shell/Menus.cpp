#include "app/shell/Menus.h"

#include "app/editor/Actions.h"
#include "app/editor/Clipboard.h"
#include "app/editor/Icons.h"
#include "app/editor/PrintDialog.h"
#include "app/editor/Widgets.h"
#include "app/shell/Appearance.h"
#include "app/shell/RecentFiles.h"
#include "app/shell/Workspace.h"
#include "core/catalog/Catalog.h"
#include "core/text/EncodingGuess.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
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

QMenu *Menus::addLiveMenu(QMenu *parent, const QString &name, const QString &title, void (Menus::*fill)(QMenu &))
{
    QMenu *menu = parent->addMenu(title);
    menu->setObjectName(name);
    connect(menu, &QMenu::aboutToShow, this, [this, menu, fill] {
        menu->clear();
        (this->*fill)(*menu);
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
    addLiveMenu(menu, u"recentFiles"_s, tr("Open &recent"), &Menus::fillRecentFiles);
    QMenu *samples = menu->addMenu(tr("Open sa&mple"));
    for (const BoardKind *kind : boardKinds()) {
        samples->addSeparator();
        for (const Sample &sample : kind->samples)
            samples->addAction(sample.title, this,
                               [this, name = sample.name] { m_workspace.open(u"sample:"_s + name); });
    }

    m_documentActions.append(
        addLiveMenu(menu, u"encodings"_s, tr("Reopen with &encoding"), &Menus::fillEncodings)->menuAction());

    menu->addSeparator();
    QAction *save = documentAction({u"save"_s, tr("&Save"), u"save"_s, {QKeySequence::Save}},
                                   [this] { m_workspace.save(*m_editor); });
    menu->addAction(save);
    menu->addAction(documentAction(
        {u"saveAs"_s, tr("Save &as…"), {}, standardKeys(QKeySequence::SaveAs, Qt::CTRL | Qt::SHIFT | Qt::Key_S)},
        [this] { m_workspace.saveAs(*m_editor); }));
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
    m_toolBar->addAction(save);
}

void Menus::addEditMenu()
{
    QAction *undo = m_undoGroup.createUndoAction(this);
    undo->setObjectName(u"undo"_s);
    undo->setIcon(icon(u"undo"_s));
    undo->setShortcuts(QKeySequence::Undo);
    QAction *redo = m_undoGroup.createRedoAction(this);
    redo->setObjectName(u"redo"_s);
    redo->setIcon(icon(u"redo"_s));
    redo->setShortcuts(standardKeys(QKeySequence::Redo, Qt::CTRL | Qt::SHIFT | Qt::Key_Z));
    undo->setToolTip(tr("Undo (%1)").arg(undo->shortcut().toString(QKeySequence::NativeText)));
    redo->setToolTip(tr("Redo (%1)").arg(redo->shortcut().toString(QKeySequence::NativeText)));

    QMenu *menu = m_window.menuBar()->addMenu(tr("&Edit"));
    menu->addActions({undo, redo});
    menu->addSeparator();
    menu->addAction(documentAction({u"cut"_s, tr("Cu&t"), {}, {QKeySequence::Cut}}, [this] {
        if (m_editor->copySelection())
            m_editor->clearSelection();
        else
            emit message(tr("Nothing is selected"));
    }));
    menu->addAction(documentAction(
        {u"copy"_s, tr("&Copy"), {}, {QKeySequence::Copy}, tr("Copy the selection, or else the document as text.")},
        [this] {
            if (!m_editor->copySelection())
                copy(m_editor->document().content()->nativeFormat().name);
        }));
    m_documentActions.append(addLiveMenu(menu, u"copyAs"_s, tr("Copy &as"), &Menus::fillCopyAs)->menuAction());
    menu->addAction(makeAction(&m_window,
                               {u"paste"_s,
                                tr("&Paste"),
                                {},
                                {QKeySequence::Paste},
                                tr("Put down a copied selection, or open other text as a new document.")},
                               [this] { paste(true); }));
    menu->addAction(makeAction(&m_window,
                               {u"pasteAsNew"_s,
                                tr("Paste as &new document"),
                                {},
                                {Qt::CTRL | Qt::SHIFT | Qt::Key_V, Qt::CTRL | Qt::SHIFT | Qt::Key_O}},
                               [this] { paste(false); }));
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
        {u"previousTab"_s, tr("P&revious tab"), {}, {QKeySequence::PreviousChild, Qt::CTRL | Qt::Key_PageUp}},
        [turnTo] { turnTo(-1); }));
    menu->addSeparator();
    m_documentActions.append(addLiveMenu(menu, u"themes"_s, tr("Board &theme"), &Menus::fillThemes)->menuAction());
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
    m_helpMenu->addAction(tr("&About Stonecell"), this, [this] {
        QMessageBox::about(&m_window, tr("About Stonecell"),
                           tr("<h3>Stonecell %1</h3><p>Edits board diagrams, and publishes them on the web as "
                              "small, accessible HTML and CSS.</p>")
                               .arg(QCoreApplication::applicationVersion()));
    });
    m_helpMenu->addAction(tr("About &Qt"), this, [this] { QMessageBox::aboutQt(&m_window); });
}

void Menus::fillRecentFiles(QMenu &menu)
{
    const QStringList paths = recentFiles();
    for (const QString &path : paths)
        menu.addAction(withoutMnemonics(path), this, [this, path] { m_workspace.open(path); });
    menu.addSeparator();
    menu.addAction(tr("&Clear this list"), this, clearRecentFiles)->setEnabled(!paths.isEmpty());
}

void Menus::fillEncodings(QMenu &menu)
{
    const QHash<QString, QString> scripts{{u"GB18030"_s, tr("Simplified Chinese")},
                                          {u"Big5"_s, tr("Traditional Chinese")},
                                          {u"Shift_JIS"_s, tr("Japanese")},
                                          {u"EUC-JP"_s, tr("Japanese")},
                                          {u"windows-949"_s, tr("Korean")},
                                          {u"windows-1252"_s, tr("Western European")},
                                          {u"windows-1250"_s, tr("Central European")},
                                          {u"ISO-8859-2"_s, tr("Central European")},
                                          {u"windows-1251"_s, tr("Cyrillic")},
                                          {u"KOI8-R"_s, tr("Cyrillic")},
                                          {u"windows-1253"_s, tr("Greek")}};
    const Origin &origin = m_editor->document().origin();
    for (const QString &name : QStringList{u"UTF-8"_s, u"UTF-16LE"_s, u"UTF-16BE"_s} + legacyEncodings()) {
        QAction *action = menu.addAction(u"%1 (%2)"_s.arg(scripts.value(name, tr("Unicode")), name), this,
                                         [this, name] { m_workspace.reopen(name); });
        action->setData(name);
        action->setCheckable(true);
        action->setChecked(name == origin.encoding);
        action->setEnabled(!origin.path.isEmpty()); // Pasted text was never bytes.
    }
}

void Menus::fillCopyAs(QMenu &menu)
{
    for (const ExportFormat &format : exportFormats(m_editor->document().kind()))
        menu.addAction(withoutMnemonics(format.title), this, [this, name = format.name] { copy(name); })
            ->setData(format.name);
}

void Menus::fillThemes(QMenu &menu)
{
    Document &document = m_editor->document();
    for (const QString &name : themeNames()) {
        QAction *action = menu.addAction(withoutMnemonics(name), this, [this, &document, name] {
            if (const Result<Theme> theme = loadTheme(name); !theme)
                showError(&m_window, tr("The theme has a mistake."), theme.error().asError(name));
            else
                document.setThemeName(name == defaultThemeName() ? QString() : name);
        });
        action->setCheckable(true);
        action->setChecked(name == document.theme().name);
    }
}

void Menus::paste(bool offersToEditor)
{
    const QMimeData *data = QGuiApplication::clipboard()->mimeData();
    if (!data || !Workspace::canOpen(*data))
        emit message(tr("The clipboard holds no text and no file"));
    else if (!offersToEditor || !m_editor || !m_editor->paste(*data))
        m_workspace.open(*data);
}

void Menus::copy(const QString &formatName)
{
    Document &document = m_editor->document();
    document.settle();
    const QList<ExportFormat> formats = exportFormats(document.kind());
    const ExportFormat &format = *std::ranges::find(formats, formatName, &ExportFormat::name);
    Warnings warnings;
    const Result<void> copied = copyExport(*document.content(), format, {.isFragment = true}, warnings);
    if (!copied) {
        showError(&m_window, tr("Nothing was copied."), copied.error().asError(document.origin().name));
    } else if (!warnings.isEmpty()) {
        QStringList lines;
        std::ranges::transform(warnings.list().mid(0, 12), std::back_inserter(lines), &Diagnostic::asSentence);
        showError(&m_window, tr("It was copied, with these changes."), lines.join(u'\n'));
    } else {
        emit message(tr("Copied: %1").arg(format.title));
    }
}

} // namespace stonecell
