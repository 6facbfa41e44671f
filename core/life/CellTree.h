#pragma once

#include "core/base/Limits.h"
#include "core/life/BigInt.h"
#include "core/life/Cells.h"
#include "core/life/Quad.h"

namespace stonecell::life {

/// A set of cells of any size and at any distance, as a quadtree around the origin whose equal parts may be
/// shared. It is a value, and copying it costs nothing. Every operation costs in proportion to the distinct parts that
/// it touches, so a square of 2^200 live cells is as easy as a glider.
class CellTree
{
public:
    static constexpr double mostLeavesToFlatten = 4.0 * limits::lifeBlocks;

    CellTree() = default;
    CellTree(const Cells &cells);
    /// The square's middle is the origin.
    explicit CellTree(QuadPtr root);

    /// Null if there are no cells, and never a leaf. It is the smallest that holds them all.
    const QuadPtr &root() const { return m_root; }
    int level() const { return m_root ? m_root->level() : Quad::leafLevel + 1; }
    /// The same cells in a larger square.
    QuadPtr rootAt(int level) const;

    bool isEmpty() const { return !m_root; }
    BigInt population() const;
    BigRect bounds() const;
    /// What flattening would cost, in squares of 32 by 32.
    double leafCount() const { return m_root ? m_root->leafCount() : 0; }
    bool at(const BigPoint &point) const;

    /// Nothing if they reach beyond limits::lifeCoordinate, or would pass limits::lifeBlocks.
    std::optional<Cells> flattened() const;
    /// The same with the top left of their bounds as the origin, however far out they lie.
    std::optional<Cells> flattenedFromCorner() const;
    /// The cells of a modest area, with its top left as their origin.
    Cells window(const BigRect &area) const;

    CellTree within(const BigRect &area) const;
    CellTree translated(const BigPoint &offset) const;
    /// x becomes -1 - x.
    CellTree mirrored() const;
    /// x and y change places.
    CellTree transposed() const;

    CellTree operator|(const CellTree &other) const;
    CellTree operator^(const CellTree &other) const;
    CellTree operator&(const CellTree &other) const;
    CellTree operator-(const CellTree &other) const;
    bool operator==(const CellTree &other) const
    {
        return leafCount() == other.leafCount() && (*this ^ other).isEmpty();
    }

private:
    QuadPtr m_root;
};

} // namespace stonecell::life
