#include "core/life/Elements.h"

namespace stonecell::life {
namespace {

QString scaleName(int cellPixels)
{
    if (cellPixels < 5)
        return u"tiny"_s;
    return cellPixels < 8 ? u"small"_s : u"large"_s;
}

} // namespace

Rect areaAround(const Pattern &pattern)
{
    constexpr qint64 margin = 2;
    const Rect bounds = pattern.cells.isEmpty() ? Rect{-2, -2, 2, 2} : pattern.cells.bounds();
    return bounds.grownBy(margin) & pattern.grid.area();
}

Element elementsOf(const Cells &cells, const Rect &area, int cellPixels)
{

    CellList live;
    cells.within(area).forEachRun([&](Point start, qint64 length) {
        for (qint64 i = 0; i < length; ++i)
            live.append({int(start.x + i - area.left), int(start.y - area.top)});
    });

    const QRect grid(0, 0, int(area.width()), int(area.height()));
    return {.type = u"board"_s,
            .attributes = {{u"kind"_s, u"life"_s}, {u"scale"_s, scaleName(cellPixels)}},
            .geometry = grid,
            .children = {{.type = u"grid"_s, .geometry = grid}, {.type = u"cell"_s, .geometry = live}}};
}

} // namespace stonecell::life
