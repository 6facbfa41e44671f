#include "core/life/Clip.h"

#include <QRandomGenerator>

#include <vector>

namespace stonecell::life {
namespace {

Clip flippedSides(const Clip &clip, const Rule &rule)
{
    const CellPlanes cells = rule.as<VonNeumann>() ? clip.cells.withStates(VonNeumann::mirrored) : clip.cells;
    return {cells.mirrored().translated({clip.width, 0}), clip.width, clip.height};
}

Clip transposed(const Clip &clip, const Rule &rule)
{
    const CellPlanes cells = rule.as<VonNeumann>() ? clip.cells.withStates(VonNeumann::transposed) : clip.cells;
    return {cells.transposed(), clip.height, clip.width};
}

/// Of all the cells that the symmetry makes equal to this one, the first in reading order.
Point representative(Point cell, QSize size, Symmetry symmetry)
{
    const auto [x, y] = cell;
    const qint64 farX = size.width() - 1 - x;
    const qint64 farY = size.height() - 1 - y;
    switch (symmetry) {
    case Symmetry::None:
        break;
    case Symmetry::Sides:
        return {std::min(x, farX), y};
    case Symmetry::SidesAndTop:
        return {std::min(x, farX), std::min(y, farY)};
    case Symmetry::HalfTurn:
        return std::min(cell, {farX, farY});
    case Symmetry::Diagonal:
        return std::min(cell, {y, x});
    case Symmetry::QuarterTurn:
        return std::min({cell, {farY, x}, {farX, farY}, {y, farX}});
    case Symmetry::Full:
        return representative({std::min(x, farX), std::min(y, farY)}, size, Symmetry::Diagonal);
    }
    return cell;
}

} // namespace

Clip Clip::of(const CellPlanes &cells, const BigRect &area)
{
    return {cells.within(area).translated(-area.topLeft()), area.width(), area.height()};
}

Clip turned(const Clip &clip, Turn turn, const Rule &rule)
{
    switch (turn) {
    case Turn::Clockwise:
        return flippedSides(transposed(clip, rule), rule);
    case Turn::Anticlockwise:
        return transposed(flippedSides(clip, rule), rule);
    case Turn::FlipTop:
        return transposed(turned(clip, Turn::Clockwise, rule), rule);
    case Turn::FlipSides:
        break;
    }
    return flippedSides(clip, rule);
}

CellPlanes pasted(const CellPlanes &cells, const Clip &clip, const BigPoint &topLeft, PasteMode mode)
{
    const CellPlanes placed = clip.cells.translated(topLeft);
    if (mode == PasteMode::Xor)
        return (cells | placed) - (placed.occupied() - (cells ^ placed).occupied()); // Like cells cancel.
    return (mode == PasteMode::Copy ? without(cells, clip.areaAt(topLeft)) : cells) | placed;
}

CellPlanes without(const CellPlanes &cells, const BigRect &area)
{
    return cells ^ cells.within(area);
}

Clip randomClip(QSize size, double density, Symmetry symmetry, quint32 seed)
{
    if (symmetry >= Symmetry::Diagonal)
        size = size.boundedTo(size.transposed());
    QRandomGenerator random(seed);
    const qint64 wordsInRow = (size.width() + 63) / 64;
    std::vector<quint64> words(wordsInRow * size.height());
    const auto wordOf = [&](Point cell) -> quint64 & { return words[cell.y * wordsInRow + cell.x / 64]; };
    const auto threshold = quint64(density * double(quint64(1) << 32));

    Cells cells;
    for (Point cell; cell.y < size.height(); ++cell.y) {
        for (cell.x = 0; cell.x < size.width(); ++cell.x) {
            const Point first = representative(cell, size, symmetry);
            const bool isAlive = first == cell ? random.generate() < threshold : wordOf(first) >> first.x % 64 & 1;
            wordOf(cell) |= quint64(isAlive) << cell.x % 64;
        }
        cells.addRow({0, cell.y}, std::span(words).subspan(cell.y * wordsInRow, wordsInRow));
    }
    return {cells, size.width(), size.height()};
}

Cells lineTo(Point end)
{
    const qint64 steps = std::max({std::abs(end.x), std::abs(end.y), qint64(1)});
    const auto share = [steps](qint64 whole, qint64 step) { return floorDivide(2 * whole * step + steps, 2 * steps); };
    Cells cells;
    for (qint64 step = 0; step <= steps; ++step)
        cells.set({share(end.x, step), share(end.y, step)}, true);
    return cells;
}

} // namespace stonecell::life
