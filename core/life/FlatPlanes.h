#pragma once

#include "core/life/CellPlanes.h"

namespace stonecell::life {

/// What Cells is to a CellTree: cells with states, kept flat for reading and writing by rows.
struct FlatPlanes
{
    /// These three are as those of CellTree.
    static std::optional<FlatPlanes> of(const CellPlanes &cells);
    static std::optional<FlatPlanes> fromCorner(const CellPlanes &cells);
    static FlatPlanes window(const CellPlanes &cells, const BigRect &area);

    CellPlanes trees() const;
    Rect bounds() const;
    qsizetype blockCount() const;

    // These two add cells where there are none.
    void addRun(Point start, qint64 length, State state);
    /// The origin is a multiple of Cells::blockSide, and the states are that many a side, in rows a stride apart.
    void addBlock(Point origin, const State *states, qint64 stride);

    /// Visits each longest run of one state, in reading order.
    void forEachRun(const std::function<void(Point start, qint64 length, State state)> &visit) const;

    std::array<Cells, mostPlanes> planes;
};

} // namespace stonecell::life
