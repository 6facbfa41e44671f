#include "core/life/Description.h"

namespace stonecell::life {
namespace {

QString gridName(Grid grid)
{
    if (grid.isPlane())
        return u"the unbounded plane"_s;
    if (grid.width == 0 || grid.height == 0)
        return u"a tube %1 cells around"_s.arg(grid.width + grid.height);
    return u"a %1 by %2 torus"_s.arg(grid.width).arg(grid.height);
}

/// "Row 1: 2. Row 2: 3. Row 3: 1 to 3."
QString rowsOf(const Cells &cells, Point topLeft)
{
    QString text;
    std::optional<qint64> row;
    cells.forEachRun([&](Point start, qint64 length) {
        text += row == start.y ? u", "_s : u". Row %1: "_s.arg(start.y - topLeft.y + 1);
        row = start.y;
        const qint64 first = start.x - topLeft.x + 1;
        text += QString::number(first);
        if (length > 1)
            text += (length == 2 ? u", %1"_s : u" to %1"_s).arg(first + length - 1);
    });
    return text + u'.';
}

} // namespace

QString describe(const Pattern &pattern)
{
    constexpr qint64 mostCellsListed = 100;
    const QString name = pattern.name.isEmpty() ? QString() : u" \"%1\""_s.arg(pattern.name);
    const QString text = u"Life pattern%1, rule %2, on %3. Generation %4: "_s.arg(
        name, pattern.rule.name(), gridName(pattern.grid), QString::number(pattern.generation));
    const qint64 population = pattern.cells.population();
    if (population <= 1)
        return text + (population == 0 ? u"no live cells."_s : u"1 live cell."_s);

    const Rect bounds = pattern.cells.bounds();
    const QString size =
        u"%1 live cells, %2 wide and %3 high."_s.arg(population).arg(bounds.width()).arg(bounds.height());
    if (population > mostCellsListed)
        return text + size;
    return text + size + u" Their columns, counted from the top left"_s + rowsOf(pattern.cells, bounds.topLeft());
}

} // namespace stonecell::life
