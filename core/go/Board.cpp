#include "core/go/Board.h"

#include "core/base/Limits.h"

#include <QVarLengthArray>

#include <array>
#include <bitset>

namespace stonecell::go {
namespace {

constexpr std::array directions{QPoint(0, -1), QPoint(1, 0), QPoint(0, 1), QPoint(-1, 0)};

} // namespace

Qt::Edges sidesAt(QRect area, QPoint point)
{
    Qt::Edges sides;
    sides.setFlag(Qt::TopEdge, point.y() == area.top());
    sides.setFlag(Qt::RightEdge, point.x() == area.right());
    sides.setFlag(Qt::BottomEdge, point.y() == area.bottom());
    sides.setFlag(Qt::LeftEdge, point.x() == area.left());
    return sides;
}

Qt::Edges sidesReached(QRect area, QRect part)
{
    return sidesAt(area, part.topLeft()) | sidesAt(area, part.bottomRight());
}

Board::Board(QSize size, Qt::Edges openEdges)
    : m_rect(QPoint(), size), m_openEdges(openEdges), m_stones(size.width() * size.height(), Stone::None)
{}

Board::Captures Board::play(QPoint point, Stone stone)
{
    set(point, stone);
    Captures captures;
    for (const QPoint direction : directions) {
        const QPoint neighbour = point + direction;
        if (has(neighbour) && at(neighbour) == opponent(stone))
            captures.enemy += removeIfDead(neighbour);
    }
    captures.own = removeIfDead(point);
    return captures;
}

int Board::removeIfDead(QPoint start)
{
    const Stone color = at(start);
    const auto isFree = [&](QPoint step) { return has(start + step) && at(start + step) == Stone::None; };
    if (std::ranges::any_of(directions, isFree)) // as most stones are, which spares them the search
        return 0;
    QVarLengthArray<QPoint, 64> group{start};
    std::bitset<size_t(limits::goBoardSide) * limits::goBoardSide> inGroup;
    inGroup.set(indexOf(start));
    for (qsizetype i = 0; i < group.size(); ++i) {
        if (sidesAt(m_rect, group[i]) & m_openEdges)
            return 0;
        for (const QPoint direction : directions) {
            const QPoint neighbour = group[i] + direction;
            if (!has(neighbour))
                continue;
            if (at(neighbour) == Stone::None)
                return 0;
            if (at(neighbour) == color && !inGroup.test(indexOf(neighbour))) {
                inGroup.set(indexOf(neighbour));
                group.append(neighbour);
            }
        }
    }
    for (const QPoint point : group)
        set(point, Stone::None);
    return int(group.size());
}

} // namespace stonecell::go
