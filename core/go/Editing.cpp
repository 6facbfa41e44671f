#include "core/go/Editing.h"

#include "core/go/Coordinates.h"
#include "core/go/Markup.h"
#include "core/go/Opening.h"
#include "core/go/Selection.h"
#include "core/go/Values.h"
#include "core/go/Variations.h"

namespace stonecell::go {
namespace {

constexpr QStringView bookmarkProperty = u"SCAT";

Board boardBefore(const Cursor &cursor)
{
    return cursor.trail().positionBefore(cursor.trail().index()).board;
}

Result<void> checkLegal(const Cursor &cursor, QPoint point, Stone color)
{
    Board board = cursor.position().board;
    const QString name = pointName(point, board.rect().height());
    if (board.at(point) != Stone::None)
        return failure(Tr::tr("%1 is occupied").arg(name));
    if (board.play(point, color).own > 0)
        return failure(Tr::tr("A stone at %1 would have no liberties").arg(name));
    if (hasMove(cursor.tree.node(cursor.node)) && board == boardBefore(cursor))
        return failure(Tr::tr("The ko at %1 cannot be retaken at once").arg(name));
    return {};
}

void goToSetUpNode(Cursor &cursor)
{
    if (hasMove(cursor.tree.node(cursor.node)))
        cursor.node = cursor.tree.addChild(cursor.node);
}

bool isLeaf(const Cursor &cursor)
{
    return cursor.node != rootNode && cursor.tree.node(cursor.node).firstChild == noNode;
}

/// A set-up node whose changes have all been reversed says nothing.
void dropIfEmpty(Cursor &cursor)
{
    if (isLeaf(cursor) && cursor.tree.node(cursor.node).properties.isEmpty())
        cursor.deleteFromHere();
}

/// The nodes whose markup the cursor's diagram shows, less those that are a move and nothing more.
Line nodesWithMarkup(const Cursor &cursor)
{
    const NodeRange shown = cursor.range();
    Line nodes = cursor.trail().line().sliced(shown.first, shown.last - shown.first + 1);
    nodes.removeIf([&](NodeId id) {
        const Node &node = cursor.tree.node(id);
        return node.properties.size() == (hasMove(node) ? 1 : 0);
    });
    return nodes;
}

/// What was on a point before its numbered stone stays, since it may matter to an earlier comment.
void clearShownMarkup(Cursor &cursor, QPoint point)
{
    const NodeRange shown = cursor.range();
    const DrawnFigure figure = drawFigure(cursor.trail(), shown);
    const std::optional<int> number = figure.diagram.at(point).number;
    if (!number) {
        cursor.clearMarkup({point});
        return;
    }
    const Line line = cursor.trail().line();
    for (qsizetype index = figure.numbers.key(*number, shown.first); index <= shown.last; ++index)
        clearMarkup(cursor.tree.edit(line[index]), point);
}

} // namespace

Cursor Cursor::newGame(QSize size)
{
    Cursor cursor;
    BoardSettings{.size = size}.writeTo(cursor.tree);
    return cursor;
}

Cursor Cursor::resume(GameTree tree)
{
    Cursor cursor{std::move(tree)};
    cursor.node = noNode;
    for (const NodeId id : cursor.tree.allNodes()) {
        if (const Node &node = cursor.tree.node(id); node.has(bookmarkProperty)) {
            cursor.node = id;
            cursor.showsNumbers = node.value(bookmarkProperty) != u"position";
            cursor.tree.edit(id).remove(bookmarkProperty);
        }
    }
    if (cursor.node == noNode)
        cursor.node = openingNode(cursor.tree);
    return cursor;
}

GameTree Cursor::bookmarked() const
{
    GameTree marked = tree;
    if (!showsNumbers || node != openingNode(tree))
        marked.edit(node).set(bookmarkProperty, {showsNumbers ? u"figure"_s : u"position"_s});
    return marked;
}

const Trail &Cursor::trail() const
{
    m_trail.follow(tree, node);
    return m_trail;
}

Trail Cursor::figureTrail() const
{
    Trail onward = trail();
    onward.follow(tree, tree.lastNodeAfter(node));
    onward.follow(tree, node);
    return onward;
}

NodeRange Cursor::range() const
{
    if (!showsNumbers)
        return NodeRange::positionAt(trail().index());
    NodeRange figure = currentFigure(trail());
    figure.last = trail().index();
    return figure.lastPart();
}

Result<void> Cursor::play(const Move &move)
{
    const QRect board = BoardSettings::of(tree).rect();
    for (const NodeId child : tree.children(node)) {
        if (moveOf(tree.node(child), board) == move) {
            node = child;
            return {};
        }
    }
    if (move.point) {
        if (Result<void> legal = checkLegal(*this, *move.point, move.color); !legal)
            return legal;
    }
    node = tree.addChild(node);
    writeMove(tree.edit(node), move);
    return {};
}

void Cursor::setStones(const QList<std::pair<QPoint, Stone>> &stones)
{
    const Board now = position().board;
    const auto isSo = [&now](const std::pair<QPoint, Stone> &one) { return now.at(one.first) == one.second; };
    if (std::ranges::all_of(stones, isSo))
        return;
    goToSetUpNode(*this);
    const Board before = boardBefore(*this);
    Node &target = tree.edit(node);
    for (const auto &[point, stone] : stones) {
        if (isSo({point, stone}))
            continue;
        for (const Stone other : {Stone::None, Stone::Black, Stone::White})
            target.set(setUpProperty(other), withoutPoint(target.values(setUpProperty(other)), point));
        if (before.at(point) != stone)
            target.add(setUpProperty(stone), writePoint(point));
    }
    dropIfEmpty(*this);
}

void Cursor::setPlayer(Stone color)
{
    if (position().toPlay == color)
        return;
    goToSetUpNode(*this);
    tree.edit(node).remove(u"PL");
    if (position().toPlay != color)
        tree.edit(node).set(u"PL", {color == Stone::Black ? u"B"_s : u"W"_s});
    dropIfEmpty(*this);
}

void Cursor::clearMarkup(const QList<QPoint> &points)
{
    for (const NodeId id : nodesWithMarkup(*this)) {
        for (const QPoint point : points)
            go::clearMarkup(tree.edit(id), point);
    }
}

void Cursor::setMark(QPoint point, Mark mark)
{
    clearShownMarkup(*this, point);
    addMark(tree.edit(node), point, mark);
}

void Cursor::setLabel(QPoint point, const QString &text, const LabelStyle &style)
{
    clearMarkup({point});
    if (!text.isEmpty())
        addLabel(tree.edit(node), point, text, style);
}

void Cursor::setTerritory(QPoint point, Stone owner)
{
    clearMarkup({point});
    addTerritory(tree.edit(node), point, owner);
}

void Cursor::toggleConnector(const Connector &connector)
{
    bool wasShown = false;
    for (const NodeId id : nodesWithMarkup(*this))
        wasShown = removeConnector(tree.edit(id), connector) || wasShown;
    if (!wasShown)
        addConnector(tree.edit(node), connector);
}

void Cursor::setDimmed(QPoint point, bool isDimmed)
{
    QList<QPoint> points = position().dimmed;
    points.removeAll(point);
    if (isDimmed)
        points.append(point);
    // DD is inherited, so it takes an empty value to end it.
    const bool isInherited = !trail().positionBefore(trail().index()).dimmed.isEmpty();
    tree.edit(node).set(u"DD", points.isEmpty() && isInherited ? QStringList{QString()} : writePoints(points));
}

void Cursor::setStar(QPoint point, bool isStar)
{
    BoardSettings settings = BoardSettings::of(tree);
    QList<QPoint> stars = settings.starPoints();
    if (stars.contains(point) == isStar)
        return;
    if (isStar)
        stars.append(point);
    else
        stars.removeAll(point);
    settings.stars = stars;
    settings.writeTo(tree);
}

void Cursor::erase(QPoint point)
{
    const GameTree before = tree;
    const Intersection shown = diagram().at(point);
    if (!shown.number || shown.mark != Mark::None)
        clearShownMarkup(*this, point);
    for (const NodeId id : nodesWithMarkup(*this))
        clearConnectors(tree.edit(id), point);
    if (!tree.differences(before).isEmpty())
        return;

    const Board board = position().board;
    const std::optional<Move> move = moveOf(tree.node(node), board.rect());
    if (move && move->point == point && isLeaf(*this) && tree.node(node).properties.size() == 1)
        deleteFromHere();
    else if (board.at(point) != Stone::None)
        setStone(point, Stone::None);
    else if (shown.stone == Stone::None)
        setStar(point, false);
}

void Cursor::makeMainLine()
{
    for (const NodeId id : tree.lineTo(node).sliced(1)) {
        if (tree.node(tree.node(id).parent).firstChild != id)
            tree.makeFirstChild(id);
    }
}

void Cursor::shiftVariation(int offset)
{
    const NodeId start = forkAbove(tree, node);
    if (start == noNode)
        return;
    QList<NodeId> order = tree.children(tree.node(start).parent);
    const qsizetype from = order.indexOf(start);
    order.move(from, std::clamp<qsizetype>(from + offset, 0, order.size() - 1));
    tree.edit(tree.node(start).parent).firstChild = order.first();
    for (qsizetype i = 0; i < order.size(); ++i)
        tree.edit(order[i]).nextSibling = order.value(i + 1, noNode);
}

void Cursor::deleteFromHere()
{
    if (node != rootNode)
        tree.detach(std::exchange(node, tree.node(node).parent));
}

void Cursor::deleteVariation()
{
    if (const NodeId start = variationStart(tree, node); start != noNode) {
        node = start;
        deleteFromHere();
    }
}

NodeId forkAbove(const GameTree &tree, NodeId node)
{
    for (; node != rootNode; node = tree.node(node).parent) {
        if (tree.hasSiblings(node))
            return node;
    }
    return noNode;
}

} // namespace stonecell::go
