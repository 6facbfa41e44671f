#include "app/go/GoEditor.h"

#include "app/editor/Actions.h"
#include "app/go/FigureStrip.h"
#include "app/go/GoActions.h"
#include "app/go/GoBoardView.h"
#include "app/go/GoPanel.h"
#include "app/go/MoveBar.h"
#include "app/go/PanelPages.h"
#include "app/go/ProblemActions.h"
#include "core/go/publish/GoContent.h"

#include <QActionGroup>
#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QToolBar>

namespace stonecell::go {
namespace {

class GoEditor final : public Editor
{
public:
    explicit GoEditor(GoDocument *document);

    void reveal(const GivenOptions &options) override
    {
        if (const int index = options.value(u"index"_s).toInt(); index > 0 && index <= m_document.games().size())
            m_document.showGame(index - 1);
    }

    bool hasSelection() const override { return !m_board->selection().area().isEmpty(); }
    bool copySelection() override;
    void clearSelection() override { m_board->selection().clear(); }
    bool paste(const QMimeData &data) override;

private:
    QToolBar *makeTools();
    void chooseTool(Tool tool);
    void refreshStatus();

    GoDocument &m_document;
    GoBoardView *m_board;
    QActionGroup *m_tools;
};

GoEditor::GoEditor(GoDocument *document)
    : Editor(document), m_document(*document), m_board(new GoBoardView(*document)), m_tools(new QActionGroup(this))
{
    m_board->brush().tool = document->cursor().trail().moves().isEmpty() ? Tool::Black : Tool::Moves;
    QToolBar *tools = makeTools();
    auto *bar = new MoveBar(m_document, *m_board);
    QAction *pass = makeAction(this, {u"pass"_s, Tr::tr("&Pass"), {}, {Qt::Key_P}}, [this] {
        m_document.edit(Tr::tr("Pass"), [](Cursor &cursor) { return cursor.play({cursor.position().toPlay}); });
    });
    const QList<QAction *> breaks = makeBreakActions(this, m_document);
    const QList<QAction *> crops = makeCropActions(this, m_document);
    const QList<QAction *> turns = makeTurnActions(this, m_document, *m_board);

    const ProblemActions problem = makeProblemActions(*this, m_document);

    const QList<QAction *> signs = makeSignActions(this, m_document);
    const QList<QAction *> collection = makeCollectionActions(this, m_document);
    QAction *leaveOut = makeLeaveOutAction(this, m_document);
    auto *signMenu = new QMenu(Tr::tr("&Judge the move"), this);
    signMenu->addActions(signs);

    auto *panel = new GoPanel(m_document, collection,
                              bar->menuActions() + QList{leaveOut, signMenu->menuAction()} + problem.marks);

    // Each subject has a menu and a tab of the panel, to which the menu's last item leads.
    const auto addSubject = [&](const QString &menuTitle, const QList<QList<QAction *>> &groups,
                                const QString &itemText, const QString &tabTitle, QWidget *tab) {
        QMenu *menu = addMenu(menuTitle);
        for (const QList<QAction *> &group : groups) {
            menu->addActions(group);
            menu->addSeparator();
        }
        const int page = panel->addPage(tabTitle, tab);
        menu->addAction(makeAction(this, {u"page%1"_s.arg(page), itemText, {}, {Qt::CTRL | Qt::Key(Qt::Key_1 + page)}},
                                   [panel, page] { panel->showPage(page); }));
    };
    addSubject(Tr::tr("&Moves"), {{pass, signMenu->menuAction()}, bar->menuActions()}, Tr::tr("Edi&t the comment"),
               Tr::tr("Move"), makeMovePage(m_document, m_board->brush(), pass, signs, problem));
    addSubject(Tr::tr("F&igure"), {breaks, crops, {leaveOut}}, Tr::tr("Caption and &numbers"), Tr::tr("Figure"),
               makeFigurePage(m_document, crops, leaveOut));
    addSubject(Tr::tr("&Board"), {turns}, Tr::tr("&Size, edges and handicap"), Tr::tr("Board"),
               makeBoardPage(m_document, turns));
    addSubject(Tr::tr("&Game"), {makeBrowseActions(this, m_document), collection}, Tr::tr("Game &information"),
               Tr::tr("Game"), makeGamePage(m_document));
    QMenu *problemMenu = addMenu(Tr::tr("&Problem"));
    problemMenu->addActions(QList{problem.cycle} + problem.marks);
    problemMenu->addSeparator();
    problemMenu->addActions({problem.start, problem.attempt});
    arrange(tools, m_board, bar, panel, makeFigureStrip(m_document, breaks));

    connect(m_board, &GoBoardView::currentPointChanged, this, &GoEditor::refreshStatus);
    connect(document, &GoDocument::refused, this, &Editor::message);
    document->follow(this, [this] { refreshStatus(); });
}

bool GoEditor::copySelection()
{
    QGuiApplication::clipboard()->setMimeData(m_board->selection().copy());
    emit message(Tr::tr("Copied the selection"));
    return true;
}

bool GoEditor::paste(const QMimeData &data)
{
    if (!BoardSelection::canPaste(data))
        return false;
    chooseTool(Tool::Select);
    m_board->selection().paste(data, m_board->currentPoint().value_or(m_document.diagram().view.topLeft()));
    return true;
}

void GoEditor::chooseTool(Tool tool)
{
    for (QAction *action : m_tools->actions())
        action->setChecked(action->data() == int(tool));
    m_board->setTool(tool);
    m_board->setFocus();
}

QToolBar *GoEditor::makeTools()
{
    const auto spec = [](const QString &name, const QString &text, Qt::Key key, const QString &tip) {
        return ActionSpec{name + u"Tool"_s, text, name, {key}, tip};
    };
    const QString stoneTip = Tr::tr("Click or drag to place stones. The right button places the other colour.");
    const QString markTip = Tr::tr("Click or drag to mark points, and again to remove the marks.");
    const QList<std::pair<Tool, ActionSpec>> specs{
        {Tool::Black, spec(u"black"_s, Tr::tr("&Black stone"), Qt::Key_B, stoneTip)},
        {Tool::White, spec(u"white"_s, Tr::tr("&White stone"), Qt::Key_W, stoneTip)},
        {Tool::Moves, spec(u"moves"_s, Tr::tr("Numbered &moves"), Qt::Key_M, Tr::tr("Play in turn, with captures."))},
        {Tool::Erase,
         spec(u"erase"_s, Tr::tr("&Erase"), Qt::Key_E, Tr::tr("Remove a point's mark, or else its stone."))},
        {Tool::Triangle, spec(u"triangle"_s, Tr::tr("&Triangle"), Qt::Key_T, markTip)},
        {Tool::Square, spec(u"square"_s, Tr::tr("&Square"), Qt::Key_S, markTip)},
        {Tool::Circle, spec(u"circle"_s, Tr::tr("&Circle"), Qt::Key_C, markTip)},
        {Tool::Cross, spec(u"cross"_s, Tr::tr("C&ross"), Qt::Key_X, markTip)},
        {Tool::Letter, spec(u"letter"_s, Tr::tr("&Next letter"), Qt::Key_A, Tr::tr("Label points a, b, c and so on."))},
        {Tool::Label, spec(u"label"_s, Tr::tr("&Free label"), Qt::Key_L, Tr::tr("Click a point and type its label."))},
        {Tool::Arrow, spec(u"arrow"_s, Tr::tr("&Arrow or line"), Qt::Key_R,
                           Tr::tr("Drag an arrow, or with the right button a line. Again removes it."))},
        {Tool::Territory, spec(u"territory"_s, Tr::tr("Territor&y"), Qt::Key_Y,
                               Tr::tr("Mark Black's territory, or with the right button White's."))},
        {Tool::Dim, spec(u"dim"_s, Tr::tr("&Dim"), Qt::Key_D, Tr::tr("Dim points, from this move on."))},
        {Tool::Star, spec(u"star"_s, Tr::tr("Star &point"), Qt::Key_H, Tr::tr("Add or remove star points."))},
        {Tool::Select,
         spec(u"select"_s, Tr::tr("Se&lect"), Qt::Key_V, Tr::tr("Drag around stones, then move, copy or turn them."))},
        {Tool::Crop, spec(u"crop"_s, Tr::tr("Cr&op"), Qt::Key_K,
                          Tr::tr("Drag around the part that this figure shows. The right button shows all."))},
    };

    auto *toolBar = new QToolBar(Tr::tr("Go tools"));
    for (const auto &[tool, toolSpec] : specs) {
        if (tool == Tool::Triangle || tool == Tool::Select)
            toolBar->addSeparator();
        QAction *action = makeAction(this, toolSpec, [this, chosen = tool] { chooseTool(chosen); });
        action->setData(int(tool));
        toolBar->addAction(m_tools->addAction(checkable(action, tool == m_board->brush().tool)));
    }

    QMenu *menu = addMenu(Tr::tr("&Tools"));
    menu->addActions(toolBar->actions());
    menu->addSeparator();
    menu->addMenu(Tr::tr("&Keyboard cursor"))->addActions(makeCursorActions(*m_board));
    QMenu *selection = menu->addMenu(Tr::tr("Select&ion"));
    selection->addAction(
        makeAction(m_board, {u"selectAll"_s, Tr::tr("Select all"), {}, {QKeySequence::SelectAll}}, [this] {
            chooseTool(Tool::Select);
            m_board->selection().select(m_document.diagram().view);
        }));
    selection->addActions(makeSelectionActions(*m_board));
    return toolBar;
}

void GoEditor::refreshStatus()
{
    const Position &position = m_document.position();
    const QString captures =
        Tr::tr("Captures: Black %1, White %2").arg(position.capturedByBlack).arg(position.capturedByWhite);
    setStatus({m_board->describeCurrentPoint(),
               position.toPlay == Stone::Black ? Tr::tr("Black to play") : Tr::tr("White to play"),
               position.capturedByBlack + position.capturedByWhite > 0 ? captures : QString()});
}

} // namespace

EditorKind editorKind()
{
    const auto create = [](const ContentPtr &content) {
        return new GoEditor(new GoDocument(content ? static_cast<const GoContent &>(*content).games()
                                                   : QList{Cursor::newGame(BoardSettings().size).tree}));
    };
    return {&goKind(), Tr::tr("New Go diagram"), u"new-go"_s, QKeySequence::New, create};
}

} // namespace stonecell::go
