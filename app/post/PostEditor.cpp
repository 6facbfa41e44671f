#include "app/post/PostEditor.h"

#include "app/editor/Actions.h"
#include "app/editor/Widgets.h"
#include "app/post/Arranging.h"
#include "app/post/DiagramCommands.h"
#include "app/post/DiagramPanel.h"
#include "app/post/FindBar.h"
#include "app/post/Offers.h"
#include "app/post/PostPanes.h"
#include "app/post/Writing.h"
#include "app/publish/PostContent.h"
#include "core/catalog/Catalog.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QInputDialog>
#include <QMenu>
#include <QToolBar>

namespace stonecell::post {
namespace {

class PostEditor final : public Editor
{
public:
    explicit PostEditor(PostDocument *document);

    bool hasSelection() const override { return m_text.textCursor().hasSelection(); }
    bool copySelection() override;
    void clearSelection() override { m_text.replaceSelection(Tr::tr("Cut"), {}); }
    bool paste(const QMimeData &data) override;
    void addDiagram(const Excerpt &excerpt) override { m_commands->insertExcerpt(excerpt); }

protected:
    int widthBeforePanel() const override { return 760; }

private:
    /// To the menu, and if it has an icon to the tools. The text has the focus while it acts.
    QAction *add(QMenu *menu, const ActionSpec &spec, const std::function<void()> &act);
    void addTextMenu();
    void addInsertMenu();
    void addDiagramMenu();
    void askForFiles(const QString &title, const QStringList &extensions);
    void askForName();
    void showContextMenu(QWidget *view, QPoint position);
    void followCaret();

    PostDocument &m_document;
    PostRenderer *m_renderer;
    PostPanes *m_panes;
    PostTextView &m_text;
    FindBar *m_findBar;
    DiagramCommands *m_commands;
    QToolBar *m_tools;
    QMenu *m_insertMenu = nullptr;
    QMenu *m_diagramMenu = nullptr;
    QAction *m_edit = nullptr;
    DiagramPanel *m_panel = nullptr;
};

PostEditor::PostEditor(PostDocument *document)
    : Editor(document),
      m_document(*document),
      m_renderer(new PostRenderer(*document, this)),
      m_panes(new PostPanes(*document, *m_renderer)),
      m_text(m_panes->text()),
      m_findBar(new FindBar(*document, m_text)),
      m_commands(new DiagramCommands(*this, *document, m_text)),
      m_tools(new QToolBar(Tr::tr("Post tools")))
{
    addInsertMenu();
    addDiagramMenu();
    addTextMenu();
    m_panel = new DiagramPanel(*document, m_edit);
    arrange(m_tools, m_panes, m_findBar, m_panel);
    connect(m_findBar->findChild<QAction *>(u"focusBoard"_s), &QAction::triggered, m_findBar, &QWidget::hide);

    const auto insertOffer = [this](const QMimeData *data) { m_commands->insertOffer(*data); };
    connect(&m_text, &PostTextView::offered, this, insertOffer);
    connect(m_panes, &PostPanes::dropped, this, insertOffer);
    connect(&m_panes->page(), &PageView::diagramDoubleClicked, m_edit, &QAction::trigger, Qt::QueuedConnection);
    connect(&m_text, &QPlainTextEdit::cursorPositionChanged, this, &PostEditor::followCaret);
    connect(m_renderer, &PostRenderer::updated, this, &PostEditor::followCaret);
    for (QAbstractScrollArea *view : QList<QAbstractScrollArea *>{&m_text, &m_panes->page()}) {
        view->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(view, &QWidget::customContextMenuRequested, this,
                [this, view](QPoint position) { showContextMenu(view->viewport(), position); });
    }
    followCaret();
}

bool PostEditor::copySelection()
{
    m_text.copy();
    return true;
}

bool PostEditor::paste(const QMimeData &data)
{
    m_commands->insertOffer(data);
    return true;
}

QAction *PostEditor::add(QMenu *menu, const ActionSpec &spec, const std::function<void()> &act)
{
    QAction *action = makeAction(this, spec, [this, act] {
        m_text.setFocus();
        act();
    });
    menu->addAction(action);
    if (!spec.icon.isEmpty())
        m_tools->addAction(action);
    return action;
}

void PostEditor::addInsertMenu()
{
    QMenu *menu = m_insertMenu = addMenu(Tr::tr("&Insert"));
    int key = Qt::Key_1;
    QStringList extensions{u"gz"_s};
    for (const BoardKind *kind : boardKinds()) {
        add(menu,
            {u"insert-"_s + kind->name,
             Tr::tr("New &%1 diagram").arg(kind->title),
             u"new-"_s + kind->name,
             {Qt::CTRL | Qt::Key(key++)}},
            [this, kind] { m_commands->insertNew(*kind); });
        extensions += readableExtensions(*kind);
    }
    add(menu,
        {u"insertFile"_s,
         Tr::tr("Diagram from a &file…"),
         u"file"_s,
         {},
         Tr::tr("A file in the post's folder is linked, and any other is copied into the text.")},
        [this, extensions] { askForFiles(Tr::tr("Boards"), extensions); });
    add(menu, {u"insertPicture"_s, Tr::tr("&Picture…"), u"picture"_s},
        [this] { askForFiles(Tr::tr("Pictures"), pictureExtensions()); });
    add(menu, {u"insertTable"_s, Tr::tr("&Table")}, [this] {
        m_commands->insertMarkdown(Tr::tr("Insert table"), Tr::tr("| Column | Column |\n|---|---|\n| Cell | Cell |\n"));
    });
    menu->addSeparator();
    m_tools->addSeparator();
    add(menu, {u"insertReference"_s, Tr::tr("&Reference to a diagram…"), u"reference"_s, {Qt::CTRL | Qt::Key_R}},
        [this] {
            if (m_document.parsed().diagrams.isEmpty())
                emit message(Tr::tr("The post has no diagram yet"));
            else if (const int diagram = askForDiagram(this, m_document.parsed(), m_text.caretLine()); diagram >= 0)
                m_commands->insertReference(diagram);
        });
    add(menu, {u"insertStone"_s, Tr::tr("&Stone or mark in a sentence…"), u"inline-stone"_s, {Qt::CTRL | Qt::Key_M}},
        [this] {
            if (const QString stone = askForStone(this); !stone.isEmpty())
                m_text.replaceSelection(Tr::tr("Insert stone"), stone);
        });
}

void PostEditor::addDiagramMenu()
{
    QMenu *menu = m_diagramMenu = addMenu(Tr::tr("&Diagram"));
    m_tools->addSeparator();
    m_edit = add(menu, {u"editDiagram"_s, Tr::tr("&Edit the board"), u"draw"_s, {Qt::Key_F4}},
                 [this] { m_commands->edit(); });
    add(menu, {u"nameDiagram"_s, Tr::tr("&Name…"), {}, {Qt::Key_F2}}, [this] { askForName(); });
    add(menu, {u"duplicateDiagram"_s, Tr::tr("Du&plicate"), {}, {Qt::CTRL | Qt::Key_D}},
        [this] { m_commands->duplicate(); });
    add(menu, {u"removeDiagram"_s, Tr::tr("Re&move")}, [this] { m_commands->remove(); });
    menu->addSeparator();
    add(menu, {u"joinPrevious"_s, Tr::tr("In a row with the one &before"), u"abreast"_s},
        [this] { m_commands->join(true); });
    add(menu, {u"joinNext"_s, Tr::tr("In a row with the one &after")}, [this] { m_commands->join(false); });
    add(menu, {u"placeLeft"_s, Tr::tr("&Left of the text after it")}, [this] { m_commands->place(u"left"_s); });
    add(menu, {u"placeRight"_s, Tr::tr("&Right of the text after it")}, [this] { m_commands->place(u"right"_s); });
    add(menu, {u"placeAlone"_s, Tr::tr("On its &own")}, [this] { m_commands->place({}); });
    menu->addSeparator();
    add(menu, {u"moveDiagramUp"_s, Tr::tr("Move &up"), {}, {Qt::ALT | Qt::Key_Up}}, [this] { m_commands->move(true); });
    add(menu, {u"moveDiagramDown"_s, Tr::tr("Move &down"), {}, {Qt::ALT | Qt::Key_Down}},
        [this] { m_commands->move(false); });
    add(menu, {u"previousDiagram"_s, Tr::tr("Go to the pre&vious"), {}, {Qt::ALT | Qt::Key_PageUp}},
        [this] { m_commands->step(true); });
    add(menu, {u"nextDiagram"_s, Tr::tr("Go to the ne&xt"), {}, {Qt::ALT | Qt::Key_PageDown}},
        [this] { m_commands->step(false); });
}

void PostEditor::addTextMenu()
{
    QMenu *menu = addMenu(Tr::tr("&Text"));
    m_tools->addSeparator();
    add(menu, {u"editTitle"_s, Tr::tr("&Title and author")}, [this] { editTitle(m_document, m_text); });
    add(menu,
        {u"heading"_s,
         Tr::tr("&Heading"),
         u"heading"_s,
         {Qt::CTRL | Qt::SHIFT | Qt::Key_H},
         Tr::tr("Make this line a heading. Again makes it a lesser one.")},
        [this] { cycleHeading(m_document, m_text); });
    add(menu, {u"bold"_s, Tr::tr("&Bold"), u"bold"_s, {QKeySequence::Bold}},
        [this] { toggleEmphasis(m_document, m_text, u"**"_s); });
    add(menu, {u"italic"_s, Tr::tr("&Italic"), u"italic"_s, {QKeySequence::Italic}},
        [this] { toggleEmphasis(m_document, m_text, u"*"_s); });
    add(menu, {u"pasteAsText"_s, Tr::tr("Paste as p&lain text"), {}, {Qt::CTRL | Qt::ALT | Qt::Key_V}},
        [this] { m_text.replaceSelection(Tr::tr("Paste"), QGuiApplication::clipboard()->text()); });
    menu->addSeparator();
    m_tools->addSeparator();
    add(menu, {u"find"_s, Tr::tr("&Find…"), u"find"_s, {Qt::CTRL | Qt::Key_F}}, [this] { m_findBar->open(false); });
    add(menu, {u"replace"_s, Tr::tr("&Replace…"), {}, {Qt::CTRL | Qt::Key_H}}, [this] { m_findBar->open(true); });
    add(menu, {u"findNext"_s, Tr::tr("Find &next"), {}, {Qt::Key_F3}}, [this] { m_findBar->findNext(); });
    add(menu, {u"findPrevious"_s, Tr::tr("Find &previous"), {}, {Qt::SHIFT | Qt::Key_F3}},
        [this] { m_findBar->findNext(true); });
}

void PostEditor::askForFiles(const QString &title, const QStringList &extensions)
{
    const QString folder = m_document.scope().folder;
    const QString filter = u"%1 (*.%2);;%3"_s.arg(title, extensions.join(u" *."), Tr::tr("All files (*)"));
    m_commands->insertFiles(
        QFileDialog::getOpenFileNames(this, Tr::tr("Insert"), folder.isEmpty() ? lastFolder() : folder, filter));
}

void PostEditor::askForName()
{
    const std::optional<DiagramBlock> block = m_commands->current();
    if (!block)
        return;
    bool isGiven = false;
    const QString name = QInputDialog::getText(
        this, Tr::tr("Name %1").arg(labelOf(*block)), Tr::tr("In the text, [](#name) then stands for its number."),
        QLineEdit::Normal, block->name().isEmpty() ? unusedName(m_document.parsed(), *block) : block->name(), &isGiven);
    if (isGiven)
        m_commands->rename(name);
}

/// Qt's own has an Undo that knows nothing of the document.
void PostEditor::showContextMenu(QWidget *view, QPoint position)
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (view == m_text.viewport()) {
        if (!hasSelection())
            m_text.setTextCursor(m_text.cursorForPosition(position));
        menu->addAction(Tr::tr("Cu&t"), &m_text, &QPlainTextEdit::cut)->setEnabled(hasSelection());
        menu->addAction(Tr::tr("&Copy"), &m_text, &QPlainTextEdit::copy)->setEnabled(hasSelection());
        menu->addAction(Tr::tr("&Paste"), &m_text, &QPlainTextEdit::paste);
        menu->addSeparator();
    }
    menu->addActions(
        (diagramAt(m_document.parsed(), m_text.caretLine()) >= 0 ? m_diagramMenu : m_insertMenu)->actions());
    menu->popup(view->mapToGlobal(position));
}

void PostEditor::followCaret()
{
    const Post &post = m_renderer->draft().post;
    const QString facts = Tr::tr("Line %1  ·  Diagrams: %2").arg(m_text.caretLine()).arg(post.diagrams.size());
    setStatus({m_renderer->isDrawing() ? Tr::tr("Drawing…") : QString(), facts});
    if (!m_renderer->isDraftCurrent())
        return;
    const int diagram = diagramAt(post, m_text.caretLine());
    m_panes->page().setCurrentDiagram(diagram);
    m_panel->showBlock(diagram < 0 ? nullptr : &post.diagrams[diagram]);
}

} // namespace

EditorKind editorKind()
{
    const auto create = [](const ContentPtr &content) {
        return new PostEditor(
            new PostDocument(content ? static_cast<const PostContent &>(*content).text() : QString()));
    };
    return {&postKind(), Tr::tr("New post"), u"new-post"_s, Qt::CTRL | Qt::SHIFT | Qt::Key_P, create};
}

} // namespace stonecell::post
