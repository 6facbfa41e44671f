#pragma once

#include "core/life/Pattern.h"
#include "core/life/engines/SquareStore.h"

namespace stonecell::life {

/// The bottom of the hash engine's tree: what its smallest squares hold, and how they run. The recursion above them is
/// the same for every rule.
class HashLeaves
{
public:
    /// Whether the pattern needs leaves of bytes. Otherwise they are planes of bits, which the vector kernel runs.
    static bool areBytes(const Pattern &pattern);
    static std::unique_ptr<HashLeaves> make(const Pattern &pattern, SquareStore &store, int members);

    explicit HashLeaves(SquareStore &store) : m_store(store) {}
    virtual ~HashLeaves() = default;
    Q_DISABLE_COPY_MOVE(HashLeaves)

    virtual int level() const = 0;
    /// For another pattern of the same rule.
    virtual bool canHold(const Pattern &pattern) const = 0;
    /// Gives the middle of each square of four leaves, after up to half as many generations as a leaf is wide. The
    /// members of a team can all do so at once.
    virtual void run(std::span<const Quarters> squares, int generations, bool isOdd, SquareId *middles, int member) = 0;

    /// The square of that level around the origin. Nothing if it does not fit.
    std::optional<SquareId> import(const CellPlanes &cells, int level);
    CellPlanes cellsOf(SquareId root, int level) const;

protected:
    using PlaneRows = std::array<const Quad::Rows *, mostPlanes>;

    virtual int planeCount() const = 0;
    virtual CellPlanes encoded(const CellPlanes &cells) const { return cells; }
    virtual CellPlanes decoded(const CellPlanes &planes) const { return planes; }
    // These two are for a square of the size of a Quad's leaf.
    virtual SquareId add(const PlaneRows &planes) = 0;
    virtual Quad::Rows rowsIn(SquareId square, int plane) const = 0;

    SquareStore &m_store;
};

} // namespace stonecell::life
