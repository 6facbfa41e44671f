#include "core/life/Elements.h"

#include "core/life/Ages.h"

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

Element cellOfAge(int age, QPoint place)
{
    const QStringList names{u"newborn"_s, u"young"_s, u"old"_s};
    return {.type = u"cell"_s,
            .attributes = {{u"age"_s, names[(age > 0) + (age >= Ages::old)]}},
            .geometry = CellList{place}};
}

Element stripOf(const QList<Cells> &generations, const BigInt &first, QSize size, int cellPixels)
{
    constexpr int widest = 72;
    const int count = int(generations.size());
    const int labelRows = 2 + 14 / (cellPixels + 1);
    const QSize pitch = size + QSize(1, labelRows);
    const int rows = (count - 1) / std::max(2, widest / pitch.width()) + 1;
    const int columns = (count - 1) / rows + 1;

    Element board = elementsOf({}, {columns * pitch.width() + 1, rows * pitch.height() + 1}, cellPixels);
    board.attributes.append({u"strip"_s, {}});
    board.children.clear();
    const auto cornerOf = [&](int i) {
        return QPoint(1 + i % columns * pitch.width(), 1 + i / columns * pitch.height());
    };
    for (int i = 0; i < count; ++i) {
        board.children.push_back({.type = u"grid"_s, .geometry = QRect(cornerOf(i), size)});
        // A grid has lines only above and to the left of its cells, and small cells have none.
        const QRectF frame = QRectF(cornerOf(i), size).translated(0.5 / cellPixels, 0.5 / cellPixels);
        const std::array corners{frame.topLeft(), frame.topRight(), frame.bottomRight(), frame.bottomLeft()};
        for (size_t side = 0; side < corners.size(); ++side)
            board.children.push_back({.type = u"grid"_s,
                                      .attributes = {{u"side"_s, {}}},
                                      .geometry = QLineF(corners[side], corners[(side + 1) % 4])});
    }
    // A scene's cells come in reading order, so each row of pictures is followed by its numbers.
    for (int start = 0; start < count; start += columns) {
        const int end = std::min(count, start + columns);
        Cells row;
        for (int i = start; i < end; ++i)
            row.add(generations[i], {cornerOf(i).x(), cornerOf(i).y()});
        board.children.push_back(elementsOf(row, {}, cellPixels).children.back());
        for (int i = start; i < end; ++i) {
            const QPoint place = cornerOf(i) + QPoint(size.width() / 2, size.height() + (labelRows - 1) / 2);
            // Long numbers would run into one another.
            const QString number = first < 1000 ? toString(first + i) : u"+%1"_s.arg(i);
            board.children.push_back({.type = u"generation"_s, .text = number, .geometry = CellList{place}});
        }
    }
    return board;
}

} // namespace stonecell::life
