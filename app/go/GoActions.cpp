#include "app/go/GoActions.h"

#include "app/editor/Actions.h"
#include "app/go/GoBoardView.h"
#include "core/go/FigureEditing.h"
#include "core/go/MoveSign.h"

#include <QInputDialog>

namespace stonecell::go {
namespace {

QAction *enabledWhile(QAction *action, GoDocument &document, const std::function<bool()> &isUsable)
{
    document.follow(action, [action, isUsable] { action->setEnabled(isUsable()); });
    return action;
}

/// An action on the game that lies so far from the current one.
QAction *makeGameStep(QWidget *scope, GoDocument &document, const ActionSpec &spec, int offset,
                      void (GoDocument::*act)(int))
{
    QAction *action =
        makeAction(scope, spec, [&document, offset, act] { (document.*act)(document.gameIndex() + offset); });
    return enabledWhile(action, document, [&document, offset] {
        return document.gameIndex() + offset >= 0 && document.gameIndex() + offset < document.games().size();
    });
}

template<typename Change>
QAction *makeEdit(QWidget *scope, GoDocument &document, const ActionSpec &spec, Change change)
{
    return makeAction(scope, spec, [&document, change, text = QString(spec.text).remove(u'&')] {
        document.edit(text, infallible(change));
    });
}

void askToSplit(QWidget *parent, GoDocument &document)
{
    bool isAccepted = false;
    const int moves = QInputDialog::getInt(
        parent, Tr::tr("Split into figures"),
        Tr::tr(
            "Breaks that have a caption or settings of their own stay, and the others are replaced.\n\nMoves in each figure:"),
        50, 1, 9999, 10, &isAccepted);
    if (isAccepted)
        document.edit(Tr::tr("Split into figures"),
                      infallible([=](Cursor &cursor) { splitEvery(cursor.tree, moves); }));
}

struct Direction
{
    QString name;
    QString text;
    Qt::Key key;
    QPoint offset;
};

QList<Direction> directions()
{
    return {{u"Left"_s, Tr::tr("left"), Qt::Key_Left, {-1, 0}},
            {u"Right"_s, Tr::tr("right"), Qt::Key_Right, {1, 0}},
            {u"Up"_s, Tr::tr("up"), Qt::Key_Up, {0, -1}},
            {u"Down"_s, Tr::tr("down"), Qt::Key_Down, {0, 1}}};
}

} // namespace

QList<QAction *> makeBreakActions(QWidget *scope, GoDocument &document)
{
    QAction *start = makeEdit(scope, document,
                              {u"startFigure"_s,
                               Tr::tr("&Start a figure here"),
                               u"figure"_s,
                               {Qt::Key_F},
                               Tr::tr("The current move opens a new figure.")},
                              startFigure);
    QAction *join =
        makeEdit(scope, document,
                 {u"joinFigure"_s, Tr::tr("&Join with the figure before"), {}, {Qt::SHIFT | Qt::Key_F}}, joinFigure);
    QAction *split = makeAction(scope, {u"splitFigures"_s, Tr::tr("Split &every so many moves…")},
                                [scope, &document] { askToSplit(scope, document); });
    return {enabledWhile(start, document, [&document] { return canStartFigure(document.cursor()); }),
            enabledWhile(join, document, [&document] { return canJoinFigure(document.cursor()); }),
            enabledWhile(split, document, [&document] { return document.cursor().trail().moves().size() > 1; })};
}

QList<QAction *> makeCropActions(QWidget *scope, GoDocument &document)
{
    QAction *around =
        makeEdit(scope, document, {u"cropToStones"_s, Tr::tr("&Crop to the stones"), {}, {Qt::SHIFT | Qt::Key_K}},
                 [](Cursor &cursor) { cropFigure(cursor, {Crop::Kind::AroundStones}); });
    QAction *whole = makeEdit(scope, document, {u"wholeBoard"_s, Tr::tr("Show the &whole board")},
                              [](Cursor &cursor) { cropFigure(cursor, {Crop::Kind::WholeBoard}); });
    QAction *action = makeEdit(scope, document,
                               {u"cropToAction"_s,
                                Tr::tr("Crop to the &action"),
                                {},
                                {},
                                Tr::tr("Let this variation be printed with just the part where its moves are.")},
                               uncropVariation);
    return {around,
            enabledWhile(whole, document, [&document] { return document.printedView() != document.diagram().board(); }),
            enabledWhile(action, document, [&document] { return hasCroppedVariation(document.cursor()); })};
}

QList<QAction *> makeTurnActions(QWidget *scope, GoDocument &document, GoBoardView &board)
{
    const QString tip = Tr::tr("This changes the selection, or without one the whole record.");
    const QList<std::pair<Turn, ActionSpec>> turns{
        {Turn::Anticlockwise, {u"rotateLeft"_s, Tr::tr("Rotate &left"), u"rotate-left"_s, {Qt::Key_BracketLeft}, tip}},
        {Turn::Clockwise, {u"rotateRight"_s, Tr::tr("Rotate &right"), u"rotate-right"_s, {Qt::Key_BracketRight}, tip}},
        {Turn::MirrorSides,
         {u"mirrorSides"_s, Tr::tr("&Mirror left and right"), u"mirror-sides"_s, {Qt::SHIFT | Qt::Key_X}, tip}},
        {Turn::MirrorTopAndBottom,
         {u"mirrorTop"_s, Tr::tr("Mirror &top and bottom"), u"mirror-top"_s, {Qt::SHIFT | Qt::Key_Y}, tip}}};
    QList<QAction *> actions;
    const auto add = [&](const ActionSpec &spec, const QString &ofAll, const QString &ofPart, const RecordEdit &edit) {
        actions.append(makeAction(scope, spec, [&document, &board, ofAll, ofPart, edit] {
            if (board.selection().area().isEmpty())
                document.edit(ofAll, infallible([&edit](Cursor &cursor) { edit(cursor.tree); }));
            else
                board.selection().transform(ofPart, edit);
        }));
    };
    for (const auto &[turn, spec] : turns)
        add(spec, Tr::tr("Turn board"), Tr::tr("Turn selection"),
            [how = turn](GameTree &tree) { turnBoard(tree, how); });
    add({u"swapColors"_s, Tr::tr("S&wap colours"), u"swap"_s, {Qt::SHIFT | Qt::Key_W}, tip}, Tr::tr("Swap colours"),
        Tr::tr("Swap colours"), swapColors);
    return actions;
}

QList<QAction *> makeBrowseActions(QWidget *scope, GoDocument &document)
{
    return {makeGameStep(scope, document, {u"previousGame"_s, Tr::tr("&Previous game"), {}, {Qt::ALT | Qt::Key_PageUp}},
                         -1, &GoDocument::showGame),
            makeGameStep(scope, document, {u"nextGame"_s, Tr::tr("&Next game"), {}, {Qt::ALT | Qt::Key_PageDown}}, 1,
                         &GoDocument::showGame)};
}

QList<QAction *> makeCollectionActions(QWidget *scope, GoDocument &document)
{
    QAction *remove =
        makeAction(scope, {u"removeGame"_s, Tr::tr("Rem&ove it"), u"clear"_s}, [&document] { document.removeGame(); });
    return {makeAction(scope, {u"addGame"_s, Tr::tr("&Add a game or problem"), u"add-game"_s},
                       [&document] { document.addGame(); }),
            makeAction(scope, {u"copyGame"_s, Tr::tr("Add a &copy of this one"), u"copy"_s},
                       [&document] { document.copyGame(); }),
            makeGameStep(scope, document,
                         {u"moveGameUp"_s, Tr::tr("Move it &up"), u"move-up"_s, {Qt::ALT | Qt::SHIFT | Qt::Key_PageUp}},
                         -1, &GoDocument::moveGame),
            makeGameStep(
                scope, document,
                {u"moveGameDown"_s, Tr::tr("Move it &down"), u"move-down"_s, {Qt::ALT | Qt::SHIFT | Qt::Key_PageDown}},
                1, &GoDocument::moveGame),
            enabledWhile(remove, document, [&document] { return document.games().size() > 1; })};
}

QList<QAction *> makeSignActions(QWidget *scope, GoDocument &document)
{
    const QList<ActionSpec> specs{
        {u"goodMove"_s, Tr::tr("&Good move"), {}, {Qt::Key_Exclam}}, {u"brilliantMove"_s, Tr::tr("B&rilliant move")},
        {u"badMove"_s, Tr::tr("&Bad move"), {}, {Qt::Key_Question}}, {u"blunder"_s, Tr::tr("B&lunder")},
        {u"interestingMove"_s, Tr::tr("&Interesting move")},         {u"doubtfulMove"_s, Tr::tr("&Doubtful move")}};
    const auto currentNode = [&document] { return document.cursor().tree.node(document.cursor().node); };
    QList<QAction *> actions;
    for (ActionSpec spec : specs) {
        const QString sign = moveSigns()[actions.size()];
        spec.text = Tr::tr("%1: %2").arg(spec.text, sign);
        QAction *action = makeAction(scope, spec, [&document, sign] {
            document.edit(Tr::tr("Judge move"), infallible([&sign](Cursor &cursor) {
                              Node &node = cursor.tree.edit(cursor.node);
                              setSign(node, signOf(node) == sign ? QString() : sign);
                          }));
        });
        const QString tip = action->toolTip();
        action->setIconText(sign);
        action->setToolTip(tip);
        checkedWhile(action, document, [currentNode, sign] { return signOf(currentNode()) == sign; });
        actions.append(enabledWhile(
            action, document, [currentNode] { return hasMove(currentNode()) && currentNode().parent != noNode; }));
    }
    return actions;
}

QAction *makeLeaveOutAction(QWidget *scope, GoDocument &document)
{
    const auto start = [&document] { return variationStart(document.cursor().tree, document.cursor().node); };
    QAction *action =
        makeEdit(scope, document,
                 {u"leaveOut"_s,
                  Tr::tr("Leave this variation &out"),
                  {},
                  {Qt::Key_O},
                  Tr::tr("It stays in the record, but gets no diagram in an article or among answers.")},
                 [start](Cursor &cursor) { setLeftOut(cursor.tree, start(), !isLeftOut(cursor.tree, start())); });
    checkedWhile(action, document,
                 [&document, start] { return start() != noNode && isLeftOut(document.cursor().tree, start()); });
    return enabledWhile(action, document, [start] { return start() != noNode; });
}

QList<QAction *> makeCursorActions(GoBoardView &board)
{
    QList<QAction *> actions;
    for (const Direction &way : directions()) {
        actions.append(
            makeAction(&board, {u"cursor"_s + way.name, Tr::tr("Cursor %1").arg(way.text), {}, {Qt::SHIFT | way.key}},
                       [&board, way] { board.moveCursor(way.offset); }));
    }
    actions.append(
        makeAction(&board, {u"useTool"_s, Tr::tr("Use the tool"), {}, {Qt::Key_Space, Qt::Key_Return, Qt::Key_Enter}},
                   [&board] { board.applyAtCursor(false); }));
    actions.append(makeAction(&board,
                              {u"useToolOtherWay"_s,
                               Tr::tr("Use it as the right button does"),
                               {},
                               {Qt::SHIFT | Qt::Key_Space, Qt::SHIFT | Qt::Key_Return}},
                              [&board] { board.applyAtCursor(true); }));
    actions.append(
        makeAction(&board, {u"cancel"_s, Tr::tr("Cancel"), {}, {Qt::Key_Escape}}, [&board] { board.cancel(); }));
    return actions;
}

QList<QAction *> makeSelectionActions(GoBoardView &board)
{
    BoardSelection &selection = board.selection();
    QList<QAction *> actions;
    for (const Direction &way : directions()) {
        actions.append(makeAction(
            &board,
            {u"moveSelection"_s + way.name, Tr::tr("Move %1").arg(way.text), {}, {Qt::CTRL | Qt::SHIFT | way.key}},
            [&selection, way] { selection.moveTo(selection.area().topLeft() + way.offset); }));
    }
    actions.append(makeAction(&board, {u"clearSelection"_s, Tr::tr("Clear"), {}, {QKeySequence::Delete}},
                              [&selection] { selection.clear(); }));
    for (QAction *action : std::as_const(actions)) {
        action->setEnabled(false);
        QObject::connect(&selection, &BoardSelection::changed, action,
                         [action, &selection] { action->setEnabled(!selection.area().isEmpty()); });
    }
    return actions;
}

} // namespace stonecell::go
