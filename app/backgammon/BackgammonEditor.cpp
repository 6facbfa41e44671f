#include "app/backgammon/BackgammonEditor.h"

#include "app/backgammon/BackgammonView.h"
#include "app/backgammon/IdBar.h"
#include "app/backgammon/MatchPanel.h"
#include "app/editor/Actions.h"
#include "core/backgammon/Editing.h"
#include "core/backgammon/publish/BackgammonContent.h"

#include <QActionGroup>
#include <QMenu>
#include <QMimeData>
#include <QRandomGenerator>
#include <QToolBar>

namespace stonecell::backgammon {

namespace {

class BackgammonEditor final : public Editor
{
public:
    explicit BackgammonEditor(BackgammonDocument *document);

    bool paste(const QMimeData &data) override;

private:
    QToolBar *makeTools();
    QList<QAction *> makeCursorActions();
    QList<QAction *> makePositionActions();
    QList<QAction *> makeViewActions();
    void refreshStatus();

    BackgammonDocument &m_document;
    BackgammonView *m_board;
};

BackgammonEditor::BackgammonEditor(BackgammonDocument *document)
    : Editor(document), m_document(*document), m_board(new BackgammonView(*document))
{
    QToolBar *tools = makeTools();
    QWidget *bar = makeIdBar(m_document);
    QMenu *positionMenu = addMenu(Tr::tr("&Position"));
    QMenu *boardMenu = addMenu(Tr::tr("&Board"));
    for (const auto &[menu, actions] :
         {std::pair{positionMenu, makePositionActions()}, {boardMenu, makeViewActions()}}) {
        menu->addActions(actions);
        tools->addSeparator();
        for (QAction *action : actions) {
            if (!action->icon().isNull())
                tools->addAction(action);
        }
    }
    positionMenu->addSeparator();
    positionMenu->addActions(bar->actions());
    arrange(tools, m_board, bar, makeMatchPanel(m_document));

    connect(m_board, &BackgammonView::currentPlaceChanged, this, &BackgammonEditor::refreshStatus);
    refreshStatus();
}

bool BackgammonEditor::paste(const QMimeData &data)
{
    return !data.hasUrls() && m_document.takeText(data.text());
}

QToolBar *BackgammonEditor::makeTools()
{
    auto *toolBar = new QToolBar(Tr::tr("Backgammon tools"));
    auto *group = new QActionGroup(this);
    const auto add = [&](Tool tool, const ActionSpec &spec) {
        QAction *action = group->addAction(makeAction(this, spec, [this, tool] {
            m_board->setTool(tool);
            m_board->setFocus();
        }));
        toolBar->addAction(checkable(action, tool == Tool::White));
    };
    const QString chequerTip =
        Tr::tr("Click a point to stack chequers up to there, or drag one. The right button places the other colour.");
    const QString eraseTip = Tr::tr("Send a chequer to its tray. A click with Shift does so with any tool.");
    const QString arrowTip = Tr::tr("Drag from one point to another. Again removes it.");
    add(Tool::White, {u"whiteTool"_s, Tr::tr("&White chequer"), u"white"_s, {Qt::Key_W}, chequerTip});
    add(Tool::Black, {u"blackTool"_s, Tr::tr("&Black chequer"), u"black"_s, {Qt::Key_B}, chequerTip});
    add(Tool::Erase, {u"eraseTool"_s, Tr::tr("&Erase"), u"erase"_s, {Qt::Key_E}, eraseTip});
    add(Tool::Arrow, {u"arrowTool"_s, Tr::tr("Move &arrow"), u"arrow"_s, {Qt::Key_R}, arrowTip});

    QMenu *menu = addMenu(Tr::tr("&Tools"));
    menu->addActions(toolBar->actions());
    menu->addSeparator();
    menu->addMenu(Tr::tr("&Keyboard cursor"))->addActions(makeCursorActions());
    return toolBar;
}

QList<QAction *> BackgammonEditor::makeCursorActions()
{
    const auto step = [this](const QString &name, const QString &text, Qt::Key key, QPoint direction) {
        return makeAction(m_board, {name, text, {}, {key, Qt::SHIFT | key}},
                          [this, direction] { m_board->moveCursor(direction); });
    };
    return {step(u"cursorLeft"_s, Tr::tr("&Left"), Qt::Key_Left, {-1, 0}),
            step(u"cursorRight"_s, Tr::tr("&Right"), Qt::Key_Right, {1, 0}),
            step(u"cursorUp"_s, Tr::tr("&Up"), Qt::Key_Up, {0, -1}),
            step(u"cursorDown"_s, Tr::tr("&Down"), Qt::Key_Down, {0, 1}),
            makeAction(m_board, {u"useTool"_s, Tr::tr("Use the &tool"), {}, {Qt::Key_Space}},
                       [this] { m_board->useToolAtCursor(); }),
            makeAction(m_board, {u"carry"_s, Tr::tr("&Pick up or put down"), {}, {Qt::Key_Return, Qt::Key_Enter}},
                       [this] { m_board->pickUpOrPutDown(); }),
            makeAction(m_board, {u"cancelCarry"_s, Tr::tr("Put &back"), {}, {Qt::Key_Escape}},
                       [this] { m_board->cancelCarrying(); })};
}

QList<QAction *> BackgammonEditor::makePositionActions()
{
    const auto command = [this](const ActionSpec &spec, const std::function<void(Diagram &)> &change) {
        return makeAction(this, spec,
                          [this, text = QString(spec.text).remove(u'&'), change] { m_document.edit(text, change); });
    };
    const auto setUp = [](const Position &model) {
        return [model](Diagram &diagram) {
            diagram.position.chequers = model.chequers;
            diagram.arrows.clear();
        };
    };
    const auto roll = [](Diagram &diagram) {
        diagram.position.offer = Offer::None;
        for (int &die : diagram.position.dice)
            die = QRandomGenerator::global()->bounded(1, 7);
    };
    const QString playTip = Tr::tr("Make the moves that the arrows show, and pass the turn.");
    return {command({u"opening"_s, Tr::tr("&Opening position"), u"first"_s}, setUp(Position::opening())),
            command({u"clearBoard"_s, Tr::tr("&Clear the board"), u"clear"_s}, setUp({})),
            command({u"roll"_s, Tr::tr("&Roll the dice"), u"dice"_s, {Qt::Key_D}}, roll),
            command({u"changeTurn"_s, Tr::tr("Change &turn"), u"swap"_s, {Qt::Key_T}},
                    [](Diagram &diagram) { diagram.position.onRoll = opponentOf(diagram.position.onRoll); }),
            makeAction(this, {u"playArrows"_s, Tr::tr("&Play the arrows"), u"step"_s, {Qt::Key_P}, playTip},
                       [this] { m_document.attempt(Tr::tr("Play the arrows"), playArrows); }),
            command({u"clearArrows"_s, Tr::tr("Remove the &arrows")}, [](Diagram &diagram) { diagram.arrows.clear(); }),
            command({u"clearAnalysis"_s, Tr::tr("Remove the a&nalysis")},
                    [](Diagram &diagram) { diagram.analysis.reset(); })};
}

QList<QAction *> BackgammonEditor::makeViewActions()
{
    const auto toggle = [this]<typename Flag>(const ActionSpec &spec, Flag Diagram::*flag) {
        QAction *action = makeAction(this, spec, [this, text = QString(spec.text).remove(u'&'), flag] {
            m_document.edit(text, [flag](Diagram &diagram) { diagram.*flag = Flag(!(diagram.*flag)); });
        });
        return checkedWhile(action, m_document, [this, flag] { return bool(m_document.diagram().*flag); });
    };
    return {toggle({u"homeLeft"_s, Tr::tr("&Home boards on the left"), u"mirror-sides"_s, {Qt::Key_H}},
                   &Diagram::homeIsLeft),
            toggle({u"turnBoard"_s, Tr::tr("&Other player at the bottom"), u"mirror-top"_s, {Qt::Key_V}},
                   &Diagram::nearPlayer),
            toggle({u"numbers"_s, Tr::tr("Point &numbers"), {}, {Qt::Key_N}}, &Diagram::showsNumbers)};
}

void BackgammonEditor::refreshStatus()
{
    const Diagram &diagram = m_document.diagram();
    setStatus({m_board->describeCurrentPlace(),
               Tr::tr("Pips: %1 %2, %3 %4")
                   .arg(shownName(diagram, Bottom), QString::number(diagram.position.pips(Bottom)),
                        shownName(diagram, Top), QString::number(diagram.position.pips(Top)))});
}

} // namespace

EditorKind editorKind()
{
    const auto create = [](const ContentPtr &content) {
        return new BackgammonEditor(new BackgammonDocument(
            content ? static_cast<const BackgammonContent &>(*content).diagram() : Diagram{Position::opening()}));
    };
    return {&backgammonKind(), Tr::tr("New backgammon position"), u"new-backgammon"_s, Qt::CTRL | Qt::SHIFT | Qt::Key_B,
            create};
}

} // namespace stonecell::backgammon
