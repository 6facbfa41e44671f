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

BigRect areaAround(const Pattern &pattern)
{
    constexpr int margin = 2;
    const BigRect bounds = pattern.cells.isEmpty() ? BigRect{-2, -2, 2, 2} : pattern.cells.bounds();
    return pattern.onGrid(bounds.grownBy(margin));
}

Element elementsOf(const Cells &cells, QSize size, int cellPixels)
{
    CellList live;
    cells.forEachRun([&](Point start, qint64 length) {
        for (qint64 i = 0; i < length; ++i)
            live.append({int(start.x + i), int(start.y)});
    });

    const QRect grid(QPoint(), size);
    return {.type = u"board"_s,
            .attributes = {{u"kind"_s, u"life"_s}, {u"scale"_s, scaleName(cellPixels)}},
            .geometry = grid,
            .children = {{.type = u"grid"_s, .geometry = grid}, {.type = u"cell"_s, .geometry = live}}};
}

} // namespace stonecell::life
