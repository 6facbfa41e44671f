#include "core/go/Editing.h"

#include "core/go/Coordinates.h"
#include "core/go/Markup.h"
#include "core/go/Selection.h"
#include "core/go/Values.h"

namespace stonecell::go {
namespace {

constexpr QStringView bookmarkProperty = u"SCAT";

Position positionBefore(const GameTree &tree, NodeId node)
{
    return node == rootNode ? Position(BoardSettings::of(tree)) : Position::at(tree, tree.node(node).parent);
}

Result<void> checkLegal(const Cursor &cursor, QPoint point, Stone color)
{
    Board board = cursor.position().board;
    const QString name = pointName(point, board.rect().height());
    if (board.at(point) != Stone::None)
        return failure(Tr::tr("%1 is occupied").arg(name));
    if (board.play(point, color).own > 0)
        return failure(Tr::tr("A stone at %1 would have no liberties").arg(name));
    if (hasMove(cursor.tree.node(cursor.node)) && board == positionBefore(cursor.tree, cursor.node).board)
        return failure(Tr::tr("The ko at %1 cannot be retaken at once").arg(name));
    return {};
}

Node &setUpNode(Cursor &cursor)
{
    if (hasMove(cursor.tree.node(cursor.node)))
        cursor.node = cursor.tree.addChild(cursor.node);
    return cursor.tree.edit(cursor.node);
}

void dropNode(Cursor &cursor)
{
    cursor.tree.detach(cursor.node);
    cursor.node = cursor.tree.node(cursor.node).parent;
}

bool isLeaf(const Cursor &cursor)
{
    return cursor.node != rootNode && cursor.tree.node(cursor.node).firstChild == noNode;
}

/// A set-up node whose changes have all been reversed says nothing.
void dropIfEmpty(Cursor &cursor)
{
    if (isLeaf(cursor) && cursor.tree.node(cursor.node).properties.isEmpty())
        dropNode(cursor);
}

void clearShownMarkup(Cursor &cursor, QPoint point)
{
    const Line line = cursor.tree.lineTo(cursor.node);
    for (const NodeId id : line.sliced(stretchAtEnd(cursor.tree, line, cursor.showsNumbers).first)) {
        if (const Node &node = cursor.tree.node(id); node.properties.size() > (hasMove(node) ? 1 : 0))
            clearMarkup(cursor.tree.edit(id), point);
    }
}

/// The smallest rectangle around every point that the node names.
QRect pointsUsed(const Node &node, QRect board)
{
    QRect used;
    if (const std::optional<Move> move = moveOf(node, board); move && move->point)
        used = QRect(*move->point, *move->point);
    for (const Property &property : node.properties) {
        const bool isLabel = isLabelList(property.id);
        if ((!isLabel && !isPointList(property.id)) || property.id == u"VW" || property.id == u"SCSTARS")
            continue;
        for (const QString &value : property.values)
            used |= readRange(isLabel ? splitValue(value).first : value).value_or(QRect()) & board;
    }
    return used;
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
    cursor.node = cursor.tree.lastNodeAfter(rootNode);
    for (const NodeId id : cursor.tree.allNodes()) {
        if (const Node &node = cursor.tree.node(id); node.has(bookmarkProperty)) {
            cursor.node = id;
            cursor.showsNumbers = node.value(bookmarkProperty) != u"position";
            cursor.tree.edit(id).remove(bookmarkProperty);
        }
    }
    return cursor;
}

GameTree Cursor::bookmarked() const
{
    GameTree marked = tree;
    if (node != tree.lastNodeAfter(rootNode) || !showsNumbers)
        marked.edit(node).set(bookmarkProperty, {showsNumbers ? u"figure"_s : u"position"_s});
    return marked;
}

Diagram Cursor::diagram(const FigureOptions &options) const
{
    const Line line = tree.lineTo(node);
    return drawFigures(tree, line, {stretchAtEnd(tree, line, showsNumbers)}, options).first();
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

void Cursor::setStone(QPoint point, Stone stone)
{
    if (position().board.at(point) == stone)
        return;
    Node &target = setUpNode(*this);
    for (const Stone other : {Stone::None, Stone::Black, Stone::White})
        target.set(setUpProperty(other), withoutPoint(target.values(setUpProperty(other)), point));
    if (positionBefore(tree, node).board.at(point) != stone)
        target.add(setUpProperty(stone), writePoint(point));
    dropIfEmpty(*this);
}

void Cursor::setPlayer(Stone color)
{
    if (position().toPlay == color)
        return;
    Node &target = setUpNode(*this);
    target.remove(u"PL");
    if (position().toPlay != color)
        target.set(u"PL", {color == Stone::Black ? u"B"_s : u"W"_s});
    dropIfEmpty(*this);
}

void Cursor::setMark(QPoint point, Mark mark)
{
    clearShownMarkup(*this, point);
    addMark(tree.edit(node), point, mark);
}

void Cursor::setLabel(QPoint point, const QString &text, const LabelStyle &style)
{
    clearShownMarkup(*this, point);
    if (!text.isEmpty())
        addLabel(tree.edit(node), point, text, style);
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
    if (!shown.number) // What a number hides may matter to an earlier comment.
        clearShownMarkup(*this, point);
    if (!TreePatch(before, tree).isEmpty())
        return;

    const Board board = position().board;
    const std::optional<Move> move = moveOf(tree.node(node), board.rect());
    if (move && move->point == point && isLeaf(*this) && tree.node(node).properties.size() == 1)
        dropNode(*this);
    else if (board.at(point) != Stone::None)
        setStone(point, Stone::None);
    else if (shown.stone == Stone::None)
        setStar(point, false);
}

void Cursor::makeMainLine()
{
    for (const NodeId id : tree.lineTo(node).sliced(1))
        tree.makeFirstChild(id);
}

void Cursor::deleteFromHere()
{
    if (node != rootNode)
        dropNode(*this);
}

void Cursor::showWholeBoard()
{
    for (const NodeId id : tree.lineTo(node)) {
        if (tree.node(id).has(u"VW"))
            tree.edit(id).remove(u"VW");
    }
}

bool Cursor::hasFirstMoveAsHandicap() const
{
    const Node &root = tree.root();
    return root.value(u"HA").toInt() == 1 && !hasMove(root) && setUpOf(root, BoardSettings::of(tree).rect()).size() == 1
           && root.has(u"AB");
}

void Cursor::numberHandicapStone()
{
    const QPoint point = setUpOf(tree.root(), BoardSettings::of(tree).rect()).first().first;
    for (const QStringView id : {u"HA", u"AB", u"PL"})
        tree.edit(rootNode).remove(id);
    const NodeId first = tree.insertBelow(rootNode);
    writeMove(tree.edit(first), {Stone::Black, point});
    node = node == rootNode ? first : node;
}

void Cursor::setFigure(const FigureSettings &settings)
{
    NodeId start = node;
    while (start != rootNode && !tree.node(start).has(u"FG"))
        start = tree.node(start).parent;
    settings.writeTo(tree.edit(start));
}

Result<void> Cursor::resizeBoard(QSize size)
{
    BoardSettings settings = BoardSettings::of(tree);
    const QRect oldBoard = settings.rect();
    const QList<NodeId> nodes = tree.allNodes();
    QRect used(0, 0, 1, 1);
    for (const NodeId id : nodes)
        used |= pointsUsed(tree.node(id), oldBoard);
    if (used.width() > size.width() || used.height() > size.height()) {
        return failure(
            Tr::tr("The stones and marks need a board of at least %1 × %2").arg(used.width()).arg(used.height()));
    }

    for (const NodeId id : nodes) {
        if (tree.node(id).has(u"VW")) {
            const QRect view = viewOf(tree.node(id), QRect(QPoint(), size));
            tree.edit(id).set(u"VW", {view.size() == size ? QString() : writeRange(view)});
        }
        // A pass may be written as a point off the board, which a larger board would have.
        if (const std::optional<Move> move = moveOf(tree.node(id), oldBoard); move && !move->point)
            writeMove(tree.edit(id), *move);
    }
    settings.size = size;
    if (settings.stars)
        settings.stars->removeIf([&settings](QPoint star) { return !settings.rect().contains(star); });
    settings.writeTo(tree);
    return {};
}

} // namespace stonecell::go
