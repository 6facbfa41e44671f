#include "app/go/GoEditor.h"

#include "app/editor/Actions.h"
#include "app/go/GoBoardView.h"
#include "app/go/GoPanel.h"
#include "app/go/MoveBar.h"
#include "core/catalog/GoContent.h"

#include <QActionGroup>
#include <QMenu>
#include <QToolBar>

namespace stonecell::go {

EditorKind editorKind()
{
    const auto create = [](const ContentPtr &content) {
        return new GoEditor(new GoDocument(content ? static_cast<const GoContent &>(*content).games()
                                                   : QList{Cursor::newGame(BoardSettings().size).tree}));
    };
    return {&goKind(), GoEditor::tr("New Go diagram"), u"new-go"_s, QKeySequence::New, create};
}

GoEditor::GoEditor(GoDocument *document) : Editor(document), m_document(*document), m_board(new GoBoardView(*document))
{
    QToolBar *tools = makeTools();
    auto *bar = new MoveBar(m_document, m_board);
    QAction *pass = makeAction(this, {u"pass"_s, tr("&Pass"), {}, {Qt::Key_P}}, [this] {
        m_document.edit(tr("Pass"), [](Cursor &cursor) { return cursor.play({cursor.position().toPlay}); });
    });
    auto *panel = new GoPanel(m_document, pass);
    arrange(tools, m_board, bar, panel);

    QMenu *menu = addMenu(tr("&Moves"));
    menu->addAction(pass);
    menu->addSeparator();
    for (QAction *action : bar->menuActions())
        menu->addAction(action ? action : menu->addSeparator());

    connect(m_board, &GoBoardView::scrolled, bar, &MoveBar::step);
    connect(m_board, &GoBoardView::hoverChanged, this, &GoEditor::refreshStatus);
    connect(panel, &GoPanel::labelStyleChanged, this,
            [this](const LabelStyle &style) { m_board->brush().labelStyle = style; });
    connect(document, &GoDocument::refused, this, &Editor::message);
    connect(document, &Document::changed, this, &GoEditor::refreshStatus);
    refreshStatus();
}

QToolBar *GoEditor::makeTools()
{
    const auto spec = [](const QString &name, const QString &text, Qt::Key key, const QString &tip) {
        return ActionSpec{name + u"Tool"_s, text, name, {key}, tip};
    };
    const QString stoneTip = tr("Click or drag to place stones. The right button places the other colour.");
    const QString markTip = tr("Click or drag to mark points, and again to remove the marks.");
    const QList<std::pair<Tool, ActionSpec>> specs{
        {Tool::Black, spec(u"black"_s, tr("&Black stone"), Qt::Key_B, stoneTip)},
        {Tool::White, spec(u"white"_s, tr("&White stone"), Qt::Key_W, stoneTip)},
        {Tool::Moves, spec(u"moves"_s, tr("Numbered &moves"), Qt::Key_M, tr("Play in turn, with captures."))},
        {Tool::Erase, spec(u"erase"_s, tr("&Erase"), Qt::Key_E, tr("Remove a point's mark, or else its stone."))},
        {Tool::Triangle, spec(u"triangle"_s, tr("&Triangle"), Qt::Key_T, markTip)},
        {Tool::Square, spec(u"square"_s, tr("&Square"), Qt::Key_S, markTip)},
        {Tool::Circle, spec(u"circle"_s, tr("&Circle"), Qt::Key_C, markTip)},
        {Tool::Cross, spec(u"cross"_s, tr("C&ross"), Qt::Key_X, markTip)},
        {Tool::Letter, spec(u"letter"_s, tr("&Next letter"), Qt::Key_A, tr("Label points a, b, c and so on."))},
        {Tool::Label, spec(u"label"_s, tr("Free &label"), Qt::Key_L, tr("Click a point and type its label."))},
        {Tool::Star, spec(u"star"_s, tr("Star &point"), Qt::Key_H, tr("Add or remove star points."))},
    };

    auto *toolBar = new QToolBar(tr("Go tools"));
    auto *group = new QActionGroup(this);
    for (const auto &[tool, toolSpec] : specs) {
        if (tool == Tool::Triangle || tool == Tool::Letter)
            toolBar->addSeparator();
        QAction *action = makeAction(this, toolSpec, [this, chosen = tool] {
            m_board->brush().tool = chosen;
            m_board->update();
            m_board->setFocus();
        });
        action->setCheckable(true);
        action->setChecked(tool == m_board->brush().tool);
        toolBar->addAction(group->addAction(action));
    }
    addMenu(tr("&Tools"))->addActions(toolBar->actions());
    return toolBar;
}

void GoEditor::refreshStatus()
{
    const Position &position = m_document.position();
    QStringList parts;
    if (const std::optional<QPoint> point = m_board->hoveredPoint())
        parts.append(m_document.diagram().nameOf(*point));
    parts.append(position.toPlay == Stone::Black ? tr("Black to play") : tr("White to play"));
    if (position.capturedByBlack + position.capturedByWhite > 0)
        parts.append(tr("Captures: Black %1, White %2").arg(position.capturedByBlack).arg(position.capturedByWhite));
    setStatus(parts.join(u"  ·  "));
}

} // namespace stonecell::go
