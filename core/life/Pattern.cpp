#include "core/life/Pattern.h"

namespace stonecell::life {

void Pattern::setRule(const RuleAndGrid &setting)
{
    rule = setting.rule;
    grid = setting.grid.value_or(grid);
}

void Pattern::clipToGrid(Warnings &warnings, Location location)
{
    if (grid.isPlane() || grid.area().contains(cells.bounds()))
        return;
    const qint64 before = cells.population();
    cells = cells.within(grid.area());
    warnings.add(Tr::tr("%L1 of the %L2 cells lie outside the grid %3, and are left out")
                     .arg(before - cells.population())
                     .arg(before)
                     .arg(grid.suffix().sliced(1)),
                 location);
}

} // namespace stonecell::life
