#include "core/go/Position.h"

#include "core/go/Values.h"

namespace stonecell::go {
namespace {

QStringView moveProperty(Stone color)
{
    return color == Stone::Black ? u"B" : u"W";
}

std::optional<Stone> playerOf(const Node &node)
{
    const QString player = node.value(u"PL").trimmed().toUpper();
    if (player == u"B" || player == u"1")
        return Stone::Black;
    return player == u"W" || player == u"2" ? std::optional(Stone::White) : std::nullopt;
}

void play(Position &position, const Move &move)
{
    ++position.moveCount;
    ++position.moveNumber;
    position.toPlay = opponent(move.color);
    const Board::Captures captures = move.point ? position.board.play(*move.point, move.color) : Board::Captures();
    position.capturedByBlack += move.color == Stone::Black ? captures.enemy : captures.own;
    position.capturedByWhite += move.color == Stone::White ? captures.enemy : captures.own;
}

} // namespace

bool hasMove(const Node &node)
{
    return node.has(u"B") || node.has(u"W");
}

std::optional<Move> moveOf(const Node &node, QRect board)
{
    for (const Stone color : {Stone::Black, Stone::White}) {
        if (const QStringList &values = node.values(moveProperty(color)); !values.isEmpty()) {
            const std::optional<QPoint> point = readPoint(values.first());
            return Move{color, point && board.contains(*point) ? point : std::nullopt};
        }
    }
    return std::nullopt;
}

void writeMove(Node &node, const Move &move)
{
    node.set(moveProperty(move.color), {move.point ? writePoint(*move.point) : QString()});
}

QStringView setUpProperty(Stone stone)
{
    if (stone == Stone::None)
        return u"AE";
    return stone == Stone::Black ? u"AB" : u"AW";
}

QList<std::pair<QPoint, Stone>> setUpOf(const Node &node, QRect board)
{
    QList<std::pair<QPoint, Stone>> stones;
    for (const Stone stone : {Stone::None, Stone::Black, Stone::White}) {
        // Const, or the loop would allocate for each empty list.
        for (const QList points = readPoints(node.values(setUpProperty(stone)), board); const QPoint point : points)
            stones.append({point, stone});
    }
    return stones;
}

QRect viewOf(const Node &node, QRect board)
{
    QRect view;
    for (const QString &value : node.values(u"VW"))
        view |= readRange(value).value_or(QRect()) & board;
    return view.isEmpty() ? board : view;
}

Position::Position(const BoardSettings &settings) : board(settings.size, settings.openEdges), view(board.rect()) {}

void Position::apply(const Node &node)
{
    const QRect rect = board.rect();
    const std::optional<Move> move = moveOf(node, rect);
    if (move && node.properties.size() == 1) { // Most nodes are a bare move.
        play(*this, *move);
        return;
    }
    for (const auto &[point, stone] : setUpOf(node, rect))
        board.set(point, stone);
    if (node.parent == noNode && node.has(u"AB") && node.value(u"HA").toInt() >= 2)
        toPlay = Stone::White;

    bool isRenumbered = false;
    const int number = node.value(u"MN").toShort(&isRenumbered);
    if (isRenumbered && number >= 0)
        moveNumber = number - 1;

    if (move)
        play(*this, *move);
    else
        toPlay = playerOf(node).value_or(toPlay);

    if (node.has(u"VW"))
        view = viewOf(node, rect);
    if (node.has(u"DD"))
        dimmed = readPoints(node.values(u"DD"), rect);
    if (const QString method = node.value(u"PM"); !method.isEmpty())
        numbering = Numbering(std::clamp(method.toInt(), int(Numbering::None), int(Numbering::FromLastHundred)));
    if (node.has(u"FG"))
        figure = FigureSettings::of(node);
}

} // namespace stonecell::go
