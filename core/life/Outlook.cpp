#include "core/life/Outlook.h"

#include "core/life/FlatPlanes.h"
#include "core/life/engines/Transitions.h"

namespace stonecell::life {
namespace {

/// The states of the area row by row, with those that are seen across the sides of the grid.
std::vector<State> statesSeenIn(const Pattern &pattern, const BigRect &area)
{
    const qint64 width = area.width().get_si();
    std::vector<State> states(width * area.height().get_si() + 1);
    FlatPlanes::window(pattern.cells, area).forEachRun([&](Point start, qint64 length, State state) {
        std::fill_n(states.begin() + start.y * width + start.x, length, state);
    });
    const std::optional<Rect> near = toNear(area);
    if (pattern.grid.isPlane() || !near)
        return states;
    const Rect grid = pattern.grid.area();
    const Rect rim = *near & grid.grownBy(pattern.rule.range());
    for (Point cell = rim.topLeft(); cell.y < rim.bottom; ++cell.y) {
        for (cell.x = rim.left; cell.x < rim.right; ++cell.x) {
            if (const std::optional<Point> seen = grid.contains(cell) ? std::nullopt : pattern.grid.seenAt(cell))
                states[(cell.y - near->top) * width + cell.x - near->left] = pattern.cells.at(big(*seen));
        }
    }
    return states;
}

/// With the cell itself.
QList<RowSpan> neighbourhoodOf(const Rule &rule)
{
    if (const auto *larger = rule.as<LargerThanLife>())
        return larger->spans();
    QList<RowSpan> spans{{}};
    for (int index = 0; index < 8; ++index) {
        if (const auto [x, y] = neighbourOffsets[index]; (rule.heeded() >> index & 1) != 0)
            spans.append({int(y), int(x), int(x)});
    }
    return spans;
}

} // namespace

Outlook::Outlook(const Pattern &pattern, const BigRect &area)
    : m_size(int(area.width().get_si()), int(area.height().get_si()))
{
    const Rule rule =
        pattern.rule.blinks() ? pattern.rule.base()->forStoredCells(bitOf(pattern.generation, 0)) : pattern.rule;
    const auto *larger = rule.as<LargerThanLife>();
    const int range = rule.range();
    const qint64 stride = m_size.width() + 2 * range;
    const std::vector<State> states = statesSeenIn(pattern, area.grownBy(range));
    std::vector<State> next(states.size());
    if (!larger)
        Transitions(rule).step(states.data(), int(stride), m_size.height() + 2, next.data());
    std::vector<int> livingBefore{0};
    for (const State state : states)
        livingBefore.push_back(livingBefore.back() + int(rule.isAlive(state)));

    const QList<RowSpan> spans = neighbourhoodOf(rule);
    for (qint64 y = 0; y < m_size.height(); ++y) {
        for (qint64 x = 0; x < m_size.width(); ++x) {
            const qint64 at = (y + range) * stride + x + range;
            int count = 0;
            for (const RowSpan &span : spans)
                count += livingBefore[at + span.y * stride + span.right + 1]
                         - livingBefore[at + span.y * stride + span.left];
            const bool now = rule.isAlive(states[at]);
            const Fate ifLiving = now ? Fate::Survival : Fate::Birth;
            const Fate ifNot = now ? Fate::Death : Fate::StaysDead;
            const bool lives = rule.isAlive(larger ? larger->next(states[at], count) : next[y * stride + x]);
            m_states.push_back({states[at], now, count - int(now), lives ? ifLiving : ifNot});
        }
    }
}

QString Outlook::text(Aspect aspect) const
{
    QString text;
    for (int y = 0; y < m_size.height(); ++y) {
        for (int x = 0; x < m_size.width(); ++x) {
            const CellState cell = at(x, y);
            const std::array letters{u".O"[cell.isAlive], u".123456789+"[std::min(cell.neighbours, 10)],
                                     u".Bsd"[int(cell.fate)]};
            text += letters[int(aspect)];
        }
        text += u'\n';
    }
    return text;
}

} // namespace stonecell::life
