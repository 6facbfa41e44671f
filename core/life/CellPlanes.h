#pragma once

#include "core/life/CellTree.h"

#include <QList>

namespace stonecell::life {

/// What a cell is. 0 is empty, and is never stored.
using State = quint8;
constexpr int mostPlanes = 8;

/// Cells with states, as one tree for each bit of the state. With two states that is a single tree, so they cost
/// nothing for the sake of the others. Like the trees, it is a value that is free to copy.
class CellPlanes
{
public:
    CellPlanes() = default;
    CellPlanes(const CellTree &cells, State state = 1);
    CellPlanes(const Cells &cells) : CellPlanes(CellTree(cells)) {}
    /// From the lowest bit.
    explicit CellPlanes(QList<CellTree> planes);

    /// Up to the highest that has a cell.
    int planeCount() const { return int(m_planes.size()); }
    CellTree plane(int bit) const { return m_planes.value(bit); }
    /// The cells of every state but 0.
    CellTree occupied() const;
    /// The cells of each state that occurs.
    QMap<State, CellTree> byState() const;

    bool isEmpty() const { return m_planes.isEmpty(); }
    BigInt population() const { return occupied().population(); }
    BigRect bounds() const;
    /// Of all planes together.
    double leafCount() const;
    State at(const BigPoint &point) const;

    CellPlanes within(const BigRect &area) const;
    CellPlanes translated(const BigPoint &offset) const;
    CellPlanes mirrored() const;
    CellPlanes transposed() const;
    /// Each cell in the state that the function gives for its own.
    CellPlanes withStates(const std::function<State(State)> &change) const;

    /// The other's cells lie over these.
    CellPlanes operator|(const CellPlanes &other) const;
    /// Bit by bit, so that it undoes itself.
    CellPlanes operator^(const CellPlanes &other) const;
    CellPlanes operator&(const CellTree &kept) const;
    CellPlanes operator-(const CellTree &removed) const;
    bool operator==(const CellPlanes &) const = default;

private:
    QList<CellTree> m_planes; ///< The last is not empty.
};

} // namespace stonecell::life
