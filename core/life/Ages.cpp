#include "core/life/Ages.h"

#include <bit>

namespace stonecell::life {

void Ages::follow(const CellPlanes &planes, const BigInt &generation)
{
    constexpr int mostLeaves = 1'500;
    constexpr int mostBlocks = 4'000;
    constexpr int side = Cells::blockSide;
    const CellTree cells = planes.plane(0);
    if (cells.leafCount() > mostLeaves || planes.planeCount() > 1) {
        *this = {};
        return;
    }
    const bool isNext = m_generation && generation == *m_generation + 1;
    const bool goesOn = (isNext || m_generation == generation) && m_changedAt.size() < mostBlocks
                        && m_now < std::numeric_limits<int>::max();
    const std::optional<Cells> changed = goesOn ? (cells ^ m_cells).flattened() : std::nullopt;
    m_generation = generation;
    m_cells = cells;
    if (!changed) {
        m_now = 0;
        m_changedAt.clear();
        return;
    }
    m_now += isNext;
    for (auto block = changed->blocks().begin(); block != changed->blocks().end(); ++block) {
        QList<int> &times = m_changedAt[block.key()];
        times.resize(side * side);
        for (int y = 0; y < side; ++y) {
            for (quint64 word = block.value()[y]; word != 0; word &= word - 1)
                times[y * side + std::countr_zero(word)] = m_now;
        }
    }
}

int Ages::at(Point cell) const
{
    constexpr int side = Cells::blockSide;
    const Point origin{floorDivide(cell.x, side) * side, floorDivide(cell.y, side) * side};
    const auto block = m_changedAt.constFind(origin);
    return m_now - (block == m_changedAt.cend() ? 0 : block->at((cell.y - origin.y) * side + cell.x - origin.x));
}

} // namespace stonecell::life
