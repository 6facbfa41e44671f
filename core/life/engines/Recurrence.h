#pragma once

#include "core/life/CellPlanes.h"

#include <functional>

namespace stonecell::life {

/// Notices when a run comes back to cells that it had before, so that whole cycles need not be run. By Brent's method,
/// it compares with one earlier state, and moves that on at ever longer intervals.
class Recurrence
{
public:
    explicit Recurrence(quint64 fewestLooksBetweenKept = 1) : m_fewestLooksBetween(fewestLooksBetweenKept) {}

    /// How many of the generations that are left can be skipped; 0 until the cells recur.
    BigInt skippable(const CellPlanes &cells, const BigInt &generation, const BigInt &left)
    {
        return skippable(0, [&cells] { return cells; }, generation, left);
    }

    /// The same where the cells take long to get, but a fingerprint of them does not.
    BigInt skippable(quint64 fingerprint, const std::function<CellPlanes()> &cells, const BigInt &generation,
                     const BigInt &left)
    {
        // An odd cycle is none under a rule whose background blinks.
        const BigInt cycle = generation - m_generation;
        if (m_looks > 0 && cycle > 0 && bitOf(cycle, 0) == 0 && fingerprint == m_fingerprint && cells() == m_cells)
            return left - left % cycle;
        if (++m_looks == m_nextKept) {
            m_nextKept = m_looks + std::max(m_looks, m_fewestLooksBetween);
            m_cells = cells();
            m_fingerprint = fingerprint;
            m_generation = generation;
        }
        return 0;
    }

private:
    CellPlanes m_cells;
    quint64 m_fingerprint = 0;
    BigInt m_generation;
    quint64 m_looks = 0;
    quint64 m_nextKept = 1;
    quint64 m_fewestLooksBetween;
};

} // namespace stonecell::life
