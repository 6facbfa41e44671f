#include "core/life/FlatPlanes.h"

#include <QtEndian>

namespace stonecell::life {

std::optional<FlatPlanes> FlatPlanes::of(const CellPlanes &cells)
{
    FlatPlanes flat;
    for (int bit = 0; bit < cells.planeCount(); ++bit) {
        std::optional<Cells> plane = cells.plane(bit).flattened();
        if (!plane)
            return std::nullopt;
        flat.planes[bit] = std::move(*plane);
    }
    return flat;
}

std::optional<FlatPlanes> FlatPlanes::fromCorner(const CellPlanes &cells)
{
    if (cells.planeCount() <= 1) {
        const std::optional<Cells> plane = cells.plane(0).flattenedFromCorner();
        return plane ? std::optional(FlatPlanes{{*plane}}) : std::nullopt;
    }
    if (cells.leafCount() > CellTree::mostLeavesToFlatten)
        return std::nullopt;
    const std::optional<FlatPlanes> flat = of(cells.translated(-cells.bounds().topLeft()));
    return flat && flat->blockCount() <= limits::lifeBlocks / 4 ? flat : std::nullopt; // A reader may need more.
}

FlatPlanes FlatPlanes::window(const CellPlanes &cells, const BigRect &area)
{
    FlatPlanes flat;
    for (int bit = 0; bit < cells.planeCount(); ++bit)
        flat.planes[bit] = cells.plane(bit).window(area);
    return flat;
}

CellPlanes FlatPlanes::trees() const
{
    return CellPlanes(QList<CellTree>(planes.begin(), planes.end()));
}

Rect FlatPlanes::bounds() const
{
    Rect all;
    for (const Cells &plane : planes)
        all = all | plane.bounds();
    return all;
}

qsizetype FlatPlanes::blockCount() const
{
    qsizetype count = 0;
    for (const Cells &plane : planes)
        count += plane.blocks().size();
    return count;
}

void FlatPlanes::addRun(Point start, qint64 length, State state)
{
    std::vector<quint64> words(length / 64 + 1, ~quint64(0));
    words.back() = firstCells(length % 64);
    for (int bit = 0; bit < mostPlanes; ++bit) {
        if (state >> bit & 1)
            planes[bit].addRow(start, words);
    }
}

void FlatPlanes::addBlock(Point origin, const State *states, qint64 stride)
{
    std::array<Cells::Block, mostPlanes> blocks{};
    for (int first = 0; first < Cells::blockSide * Cells::blockSide; first += 8) {
        const auto eight = qFromLittleEndian<quint64>(states + first / 64 * stride + first % 64);
        // The product gathers the lowest bits of eight bytes in its highest byte.
        for (int bit = 0; bit < mostPlanes && eight != 0; ++bit)
            blocks[bit][first / 64] |= (eight >> bit & 0x0101010101010101) * 0x0102040810204080 >> 56 << first % 64;
    }
    for (int bit = 0; bit < mostPlanes; ++bit)
        planes[bit].addBlock(origin, blocks[bit]);
}

void FlatPlanes::forEachRun(const std::function<void(Point, qint64, State)> &visit) const
{
    int count = mostPlanes;
    while (count > 1 && planes[count - 1].isEmpty())
        --count;
    Cells occupied = planes[0];
    for (int bit = 1; bit < count; ++bit)
        occupied.add(planes[bit]);

    std::vector<quint64> words;
    std::vector<State> states;
    occupied.forEachRun([&](Point start, qint64 length) {
        if (count == 1) {
            visit(start, length, 1);
            return;
        }
        words.resize(length / 64 + 1);
        states.assign(length, 0);
        for (int bit = 0; bit < count; ++bit) {
            planes[bit].readRow(start, words);
            for (qint64 x = 0; x < length; ++x)
                states[x] |= (words[x / 64] >> x % 64 & 1) << bit;
        }
        for (auto first = states.begin(); first != states.end();) {
            const auto end = std::find_if(first, states.end(), [first](State state) { return state != *first; });
            visit(start + Point{first - states.begin(), 0}, end - first, *first);
            first = end;
        }
    });
}

} // namespace stonecell::life
