#include "core/life/Pattern.h"

namespace stonecell::life {

void Pattern::setRule(const RuleAndGrid &setting)
{
    cells = converted(cells, rule, setting.rule);
    rule = setting.rule;
    grid = setting.grid.value_or(grid);
}

BigRect Pattern::onGrid(BigRect area) const
{
    const BigRect own = big(grid.area());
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

Pattern Pattern::with(const CellPlanes &otherCells, const BigInt &otherGeneration) const
{
    Pattern other = *this;
    other.cells = otherCells;
    other.generation = otherGeneration;
    return other;
}

bool Pattern::liesOnGrid() const
{
    if (grid.isPlane())
        return true;
    const BigRect bounds = cells.bounds();
    return onGrid(bounds) == bounds;
}

Result<void> Pattern::fitToGrid()
{
    const Result<Grid> own = gridFor(rule, grid);
    if (!own)
        return failure(own);
    grid = *own;
    if (liesOnGrid())
        return {};
    const BigRect bounds = cells.bounds();
    const BigPoint offset{grid.width > 0 ? -bounds.centre().x : BigInt(),
                          grid.height > 0 ? -bounds.centre().y : BigInt()};
    if (const BigRect moved = bounds.translated(offset); onGrid(moved) != moved) {
        const BigInt outside = cells.population() - cells.within(onGrid(moved).translated(-offset)).population();
        return failure(Tr::tr("the pattern is %1 by %2, so %3 of the %4 cells do not fit the grid %5")
                           .arg(toReadable(bounds.width()), toReadable(bounds.height()), toReadable(outside),
                                toReadable(cells.population()), grid.suffix().sliced(1)));
    }
    cells = cells.translated(offset);
    if (scriptOrigin)
        scriptOrigin = *scriptOrigin + offset;
    return {};
}

} // namespace stonecell::life
