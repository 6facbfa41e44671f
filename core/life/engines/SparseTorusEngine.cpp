#include "core/life/engines/SparseTorusEngine.h"

#include "core/life/engines/TileEngine.h"

namespace stonecell::life {

SparseTorusEngine::SparseTorusEngine(const Pattern &pattern, const EngineOptions &options)
    : m_cells(pattern.cells), m_rule(pattern.rule), m_grid(pattern.grid), m_options(options)
{}

Result<void> SparseTorusEngine::advance(qint64 generations, const std::stop_token &stop)
{
    const Rect area = m_grid.area();
    const qint64 widestMargin = std::min({qint64(64), area.width(), area.height()});
    const qint64 end = m_age + generations;
    while (m_age < end && !stop.stop_requested()) {
        if (m_cells.isEmpty()) {
            m_age = end;
            break;
        }
        const Rect bounds = m_cells.bounds();
        const qint64 clearance = std::min(
            {bounds.left - area.left, bounds.top - area.top, area.right - bounds.right, area.bottom - bounds.bottom});
        const qint64 steps = std::min(end - m_age, std::max(clearance, widestMargin));

        TileEngine plane(steps > clearance ? withCopiedMargin(steps) : m_cells, m_rule, m_options);
        Result<void> result = plane.advance(steps, stop);
        m_cells = plane.cells(area).within(area);
        m_age += plane.age();
        if (!result)
            return result;
    }
    return {};
}

Cells SparseTorusEngine::withCopiedMargin(qint64 margin) const
{
    const Rect wider = m_grid.area().grownBy(margin);
    Cells cells = m_cells;
    for (const qint64 dy : {-m_grid.height, qint64(0), m_grid.height}) {
        for (const qint64 dx : {-m_grid.width, qint64(0), m_grid.width}) {
            if (dx != 0 || dy != 0)
                cells.add(m_cells.within(Rect::at(wider.topLeft() + Point{-dx, -dy}, wider.width(), wider.height())),
                          {dx, dy});
        }
    }
    return cells;
}

} // namespace stonecell::life
