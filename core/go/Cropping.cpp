#include "core/go/Cropping.h"

namespace stonecell::go {
namespace {

constexpr int edgeReach = 3;

/// The first and the last line to show along one side of the board.
std::pair<int, int> linesAround(int first, int last, int side)
{
    constexpr int margin = 2;
    constexpr int fewest = 9;
    const int length = std::min(side, std::max(fewest, last - first + 1 + 2 * margin));
    const int start = std::clamp((first + last + 1 - length) / 2, 0, side - length);
    return {start <= edgeReach ? 0 : start, side - start - length <= edgeReach ? side - 1 : start + length - 1};
}

} // namespace

QRect boundsOfContent(const Diagram &diagram)
{
    QRect area;
    for (const QPoint at : diagram.visiblePoints()) {
        const Intersection &point = diagram.at(at);
        if (point.stone != Stone::None || point.mark != Mark::None || !point.label.isEmpty()
            || point.territory != Stone::None)
            area |= QRect(at, at);
    }
    for (const Connector &connector : diagram.connectors)
        area |= QRect::span(connector.from, connector.to);
    return area;
}

QRect areaAroundContent(const Diagram &diagram)
{
    constexpr int margin = 1;
    const QRect board = diagram.board();
    const QRect area = boundsOfContent(diagram);
    if (area.isEmpty())
        return board;
    return {
        QPoint(area.left() <= edgeReach ? 0 : area.left() - margin, area.top() <= edgeReach ? 0 : area.top() - margin),
        QPoint(board.right() - area.right() <= edgeReach ? board.right() : area.right() + margin,
               board.bottom() - area.bottom() <= edgeReach ? board.bottom() : area.bottom() + margin)};
}

QRect areaAroundAction(QRect action, QRect board)
{
    if (action.isEmpty())
        return board;
    const auto [left, right] = linesAround(action.left(), action.right(), board.width());
    const auto [top, bottom] = linesAround(action.top(), action.bottom(), board.height());
    return {QPoint(left, top), QPoint(right, bottom)};
}

} // namespace stonecell::go
