#include "core/life/Census.h"

#include <bit>

namespace stonecell::life {
namespace {

/// In the order of the bits of Neighbours.
constexpr std::array<Point, 8> directions{{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

/// The cells of the area, from its top left, with those that are seen across the sides of the grid.
Cells cellsSeenIn(const Pattern &pattern, const BigRect &area)
{
    Cells cells = pattern.cells.window(area);
    const std::optional<Rect> near = toNear(area);
    if (pattern.grid.isPlane() || !near)
        return cells;
    const Rect grid = pattern.grid.area();
    const Rect rim = *near & grid.grownBy(1);
    for (Point cell = rim.topLeft(); cell.y < rim.bottom; ++cell.y) {
        for (cell.x = rim.left; cell.x < rim.right; ++cell.x) {
            const std::optional<Point> seen = grid.contains(cell) ? std::nullopt : pattern.grid.seenAt(cell);
            if (seen && pattern.cells.at(big(*seen)))
                cells.set(cell - near->topLeft(), true);
        }
    }
    return cells;
}

} // namespace

Census::Census(const Pattern &pattern, const BigRect &area)
    : m_size(int(area.width().get_si()), int(area.height().get_si()))
{
    const qint64 stride = m_size.width() + 2;
    std::vector<quint8> isAlive(stride * (m_size.height() + 2));
    cellsSeenIn(pattern, area.grownBy(1)).forEachRun([&](Point start, qint64 length) {
        std::fill_n(isAlive.begin() + start.y * stride + start.x, length, 1);
    });

    const Rule rule = pattern.rule.forStoredCells(bitOf(pattern.generation, 0));
    for (qint64 y = 1; y <= m_size.height(); ++y) {
        for (qint64 x = 1; x <= m_size.width(); ++x) {
            Neighbours neighbours = 0;
            for (size_t bit = 0; bit < directions.size(); ++bit)
                neighbours |= isAlive[(y + directions[bit].y) * stride + x + directions[bit].x] << bit;
            neighbours &= Neighbours(rule.neighbourhood());
            const bool now = isAlive[y * stride + x];
            const Fate ifLiving = now ? Fate::Survival : Fate::Birth;
            const Fate ifNot = now ? Fate::Death : Fate::StaysDead;
            m_states.push_back({now, std::popcount(neighbours), rule.livesOn(now, neighbours) ? ifLiving : ifNot});
        }
    }
}

QString Census::text(Aspect aspect) const
{
    QString text;
    for (int y = 0; y < m_size.height(); ++y) {
        for (int x = 0; x < m_size.width(); ++x) {
            const CellState cell = at(x, y);
            const std::array letters{u".O"[cell.isAlive], u".12345678"[cell.neighbours], u".Bsd"[int(cell.fate)]};
            text += letters[int(aspect)];
        }
        text += u'\n';
    }
    return text;
}

} // namespace stonecell::life
