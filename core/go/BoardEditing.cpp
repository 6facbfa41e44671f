#include "core/go/BoardEditing.h"

#include "core/go/Markup.h"
#include "core/go/Record.h"
#include "core/go/Values.h"

namespace stonecell::go {
namespace {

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

/// Where a point of an area of this size goes.
QPoint turned(QPoint point, QSize size, Turn turn)
{
    const QPoint opposite = QPoint(size.width() - 1, size.height() - 1) - point;
    switch (turn) {
    case Turn::Clockwise:
        return {opposite.y(), point.x()};
    case Turn::Anticlockwise:
        return {point.y(), opposite.x()};
    case Turn::MirrorSides:
        return {opposite.x(), point.y()};
    case Turn::MirrorTopAndBottom:
        break;
    }
    return {point.x(), opposite.y()};
}

Qt::Edges turned(Qt::Edges edges, Turn turn)
{
    const QRect square(0, 0, 3, 3);
    Qt::Edges result;
    for (const QPoint middle : {QPoint(1, 0), QPoint(2, 1), QPoint(1, 2), QPoint(0, 1)}) {
        if (edges & sidesAt(square, middle))
            result |= sidesAt(square, turned(middle, square.size(), turn));
    }
    return result;
}

/// A value that names no point of the board stays as it is, and a pass stays a pass.
QString turnedValue(const QString &id, const QString &value, QRect board, Turn turn)
{
    const auto moved = [&](QPoint point) { return turned(point, board.size(), turn); };
    const auto [first, second] = splitValue(value);
    const std::optional<QPoint> point = readPoint(first);
    const bool isOnBoard = point && board.contains(*point);
    if (id == u"B" || id == u"W")
        return !isPlayable(value, board) ? value : isOnBoard ? writePoint(moved(*point)) : QString();
    if (id == u"AR" || id == u"LN") {
        const std::optional<QPoint> end = readPoint(second);
        return isOnBoard && end && board.contains(*end) ? writePoint(moved(*point)) + u':' + writePoint(moved(*end))
                                                        : value;
    }
    if (isPointList(id)) {
        const QRect range = readRange(value).value_or(QRect()) & board;
        return range.isEmpty() ? value : writeRange(QRect::span(moved(range.topLeft()), moved(range.bottomRight())));
    }
    if (!isLabelList(id) || !isOnBoard)
        return value;
    const Qt::Edges edges = id == u"SCGRID" ? edgesNamed(second.toString().split(u' ')) : Qt::Edges();
    return writePoint(moved(*point)) + u':' + (edges ? edgeNames(turned(edges, turn)).join(u' ') : second.toString());
}

QString otherColorsProperty(const QString &id)
{
    static const QStringList pairs = u"B W AB AW TB TW PB PW BR WR BT WT BL WL OB OW GB GW"_s.split(u' ');
    const qsizetype index = pairs.indexOf(id);
    return index < 0 ? id : pairs[index ^ 1];
}

} // namespace

Result<void> resizeBoard(GameTree &tree, QSize size)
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
            const QRect board(QPoint(), size);
            tree.edit(id).set(u"VW", View::of(tree.node(id).values(u"VW"), board).values(board));
        }
        // A pass may be written as a point off the board, which a larger board would have.
        if (const std::optional<Move> move = moveOf(tree.node(id), oldBoard);
            move && !move->point && !hasUnreadableMove(tree.node(id), oldBoard))
            writeMove(tree.edit(id), *move);
    }
    settings.size = size;
    if (settings.stars)
        settings.stars->removeIf([&settings](QPoint star) { return !settings.rect().contains(star); });
    settings.writeTo(tree);
    return {};
}

void turnBoard(GameTree &tree, Turn turn)
{
    const QRect board = BoardSettings::of(tree).rect();
    for (const NodeId id : tree.allNodes()) {
        for (Property &property : tree.edit(id).properties) {
            for (QString &value : property.values)
                value = turnedValue(property.id, value, board, turn);
        }
    }
    const QStringList stars = tree.root().values(u"SCSTARS");
    BoardSettings settings = BoardSettings::of(tree);
    if (turn == Turn::Clockwise || turn == Turn::Anticlockwise)
        settings.size.transpose();
    settings.openEdges = turned(settings.openEdges, turn);
    settings.notation.rimlessEdges = turned(settings.notation.rimlessEdges, turn);
    settings.writeTo(tree);
    tree.edit(rootNode).set(u"SCSTARS", stars);
}

void swapColors(GameTree &tree)
{
    for (const NodeId id : tree.allNodes()) {
        for (Property &property : tree.edit(id).properties) {
            property.id = otherColorsProperty(property.id);
            QString &value = property.values.first();
            if (property.id == u"PL")
                value = value.trimmed().toUpper() == u"B" || value.trimmed() == u"1" ? u"W"_s : u"B"_s;
            else if (property.id == u"RE" && (value.startsWith(u"B+") || value.startsWith(u"W+")))
                value[0] = value[0] == u'B' ? u'W' : u'B';
        }
    }
}

Result<void> placeHandicap(GameTree &tree, int stones)
{
    if (std::ranges::any_of(tree.mainLine(), [&tree](NodeId id) { return hasMove(tree.node(id)); }))
        return failure(Tr::tr("A handicap has to be placed before the first move"));
    const QSize size = BoardSettings::of(tree).size;
    // By tradition the third stone goes to the lower right, where the servers put the fourth.
    QList<QPoint> points = impliedHandicap(stones == 3 ? 4 : stones, size);
    if (stones == 3 && !points.isEmpty())
        points.removeAt(2);
    if (stones > 0 && points.isEmpty())
        return failure(Tr::tr("This board has no customary points for a handicap of %1").arg(stones));

    Cursor root(tree);
    for (const NodeId id : tree.root().value(u"HA").toInt() >= 2 ? tree.mainLine() : Line())
        root.tree.edit(id).remove(u"AB");
    for (const QPoint point : std::as_const(points))
        root.setStone(point, Stone::Black);
    root.tree.edit(rootNode).remove(u"PL");
    root.tree.edit(rootNode).set(u"HA", stones > 0 ? QStringList{QString::number(stones)} : QStringList());
    tree = root.tree;
    return {};
}

bool hasFirstMoveAsHandicap(const GameTree &tree)
{
    const Node &root = tree.root();
    return root.value(u"HA").toInt() == 1 && !hasMove(root) && root.has(u"AB")
           && setUpOf(root, BoardSettings::of(tree).rect()).size() == 1;
}

void numberHandicapStone(Cursor &cursor)
{
    GameTree &tree = cursor.tree;
    const QPoint point = setUpOf(tree.root(), BoardSettings::of(tree).rect()).first().first;
    for (const QStringView id : {u"HA", u"AB", u"PL"})
        tree.edit(rootNode).remove(id);
    const NodeId first = tree.insertBelow(rootNode);
    writeMove(tree.edit(first), {Stone::Black, point});
    cursor.node = cursor.node == rootNode ? first : cursor.node;
}

} // namespace stonecell::go
