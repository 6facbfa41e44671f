#pragma once

#include "core/life/CellPlanes.h"

#include <bit>

namespace stonecell::life {

/// Notices when a run comes back to cells that it had before, so that whole cycles need not be run. By Brent's method,
/// it compares with one earlier state, and moves that on at ever longer intervals.
class Recurrence
{
public:
    /// How many of the generations that are left can be skipped; 0 until the cells recur.
    BigInt skippable(const CellPlanes &cells, const BigInt &generation, const BigInt &left)
    {
        // An odd cycle is none under a rule whose background blinks.
        const BigInt cycle = generation - m_generation;
        if (m_looks > 0 && cycle > 0 && bitOf(cycle, 0) == 0 && cells == m_cells)
            return left - left % cycle;
        if (std::has_single_bit(++m_looks)) {
            m_cells = cells;
            m_generation = generation;
        }
        return 0;
    }

private:
    CellPlanes m_cells;
    BigInt m_generation;
    quint64 m_looks = 0;
};

} // namespace stonecell::life
