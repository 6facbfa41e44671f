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
            return Move{color, values.size() == 1 && point && board.contains(*point) ? point : std::nullopt};
        }
    }
    return std::nullopt;
}

bool isPlayable(const QString &value, QRect board)
{
    const std::optional<QPoint> point = readPoint(value);
    if (!point)
        return value.trimmed().isEmpty() || value.trimmed().compare(u"pass", Qt::CaseInsensitive) == 0;
    // Old programs pass at "tt", or just beyond the corner of the board.
    return board.contains(*point) || *point == QPoint(19, 19) || *point == board.bottomRight() + QPoint(1, 1);
}

bool hasUnreadableMove(const Node &node, QRect board)
{
    const QStringList &values = node.values(node.has(u"B") ? u"B" : u"W");
    return !values.isEmpty() && (values.size() > 1 || !isPlayable(values.first(), board));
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

View View::of(const QStringList &values, QRect board)
{
    const QList<QPoint> points = readPoints(values, board);
    if (points.isEmpty())
        return {board};
    View view;
    Board shown(board.size());
    for (const QPoint point : points) {
        view.bounds |= QRect(point, point);
        shown.set(point, Stone::Black);
    }
    if (values.size() == 2 && points.size() == 2)
        return view;
    view.holes = pointsOf(view.bounds);
    view.holes.removeIf([&shown](QPoint point) { return shown.at(point) != Stone::None; });
    return view;
}

QStringList View::values(QRect board) const
{
    if (holes.isEmpty())
        return {bounds == board ? QString() : writeRange(bounds)};
    QList<QPoint> points = pointsOf(bounds);
    points.removeIf([this](QPoint point) { return holes.contains(point); });
    return writePoints(points);
}

Position::Position(const BoardSettings &settings) : board(settings.size, settings.openEdges), view{board.rect()} {}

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
        view = View::of(node.values(u"VW"), rect);
    if (node.has(u"DD"))
        dimmed = readPoints(node.values(u"DD"), rect);
    if (const QString method = node.value(u"PM"); !method.isEmpty())
        numbering = Numbering(std::clamp(method.toInt(), int(Numbering::None), int(Numbering::FromLastHundred)));
    if (node.has(u"FG"))
        figure = FigureSettings::of(node);
}

} // namespace stonecell::go
