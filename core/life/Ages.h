#pragma once

#include "core/life/CellPlanes.h"

#include <QList>

namespace stonecell::life {

/// For how many generations each cell has been as it is, alive or dead. It is a value whose copies share their storage.
class Ages
{
public:
    /// A cell of this age or more is old to a theme.
    static constexpr int old = 50;

    /// Takes in the next generation, or an edit of this one. Any other generation starts the count afresh, and a very
    /// large pattern ends it, as does one with further states.
    void follow(const CellPlanes &planes, const BigInt &generation);

    bool isKnown() const { return m_generation.has_value(); }
    /// Whether every age is 0 only because the count has just begun.
    bool isFresh() const { return m_now == 0; }
    int at(Point cell) const;

private:
    std::optional<BigInt> m_generation;
    CellTree m_cells;
    int m_now = 0;
    QMap<Point, QList<int>> m_changedAt; ///< by blocks, as in Cells. A missing one has not changed.
};

} // namespace stonecell::life
