#include "core/life/Pattern.h"

namespace stonecell::life {

void Pattern::setRule(const RuleAndGrid &setting)
{
    rule = setting.rule;
    grid = setting.grid.value_or(grid);
}

BigRect Pattern::onGrid(BigRect area) const
{
    const BigRect own = BigRect::of(grid.area());
    if (grid.width > 0) {
        area.left = std::max(area.left, own.left);
        area.right = std::min(area.right, own.right);
    }
    if (grid.height > 0) {
        area.top = std::max(area.top, own.top);
        area.bottom = std::min(area.bottom, own.bottom);
    }
    return area;
}

void Pattern::clipToGrid(Warnings &warnings, Location location)
{
    if (grid.isPlane())
        return;
    const BigRect bounds = cells.bounds();
    if (onGrid(bounds) == bounds)
        return;
    const BigInt before = cells.population();
    cells = cells.within(onGrid(bounds));
    warnings.add(Tr::tr("%1 of the %2 cells lie outside the grid %3, and are left out")
                     .arg(toReadable(before - cells.population()), toReadable(before), grid.suffix().sliced(1)),
                 location);
}

} // namespace stonecell::life
