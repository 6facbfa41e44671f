#pragma once

#include "core/life/engines/HashRecursion.h"
#include "core/life/engines/TeamEngine.h"

namespace stonecell::life {

/// The engine for long runs of patterns with any regularity, after Gosper's HashLife.
///
/// The plane is a quadtree in which equal squares are stored once. Nothing outside a square of side 2^n can reach its
/// middle half within 2^(n-2) generations, so that future, its result, belongs to the square alone and is worked out
/// only once, however often and wherever the square turns up. A result comes from thirteen results of half the size:
/// nine overlapping squares go half the time, and four made from those go the rest. The recursion ends in HashLeaves:
/// for Life at 64 by 64 cells, which the vector kernel runs for 16 generations.
///
/// HashRecursion does that on several threads. When the store is full they all stop, the store grows or drops its
/// garbage, and the step starts again, to find all that it had done known.
///
/// For a shorter step, the large squares skip the first half. Any number of generations is reached by its binary
/// digits.
class HashEngine final : public TeamEngine
{
public:
    static Result<EnginePtr> make(const Pattern &pattern, const EngineOptions &options);
    HashEngine(const Pattern &pattern, const EngineOptions &options);

    /// The step that advance() would take first.
    BigInt nextStep(const BigInt &generations) const { return powerOfTwo(nextExponent(generations)); }

    bool adopt(const Pattern &pattern) override;
    CellPlanes cells() const override { return m_leaves->cellsOf(m_root, m_level); }
    qint64 bytesUsed() const override { return m_store.bytes(); }

private:
    Result<void> advanceTogether(const BigInt &generations, const Job &job) override;

    using Halt = HashRecursion::Halt;

    int nextExponent(const BigInt &generations) const;
    Halt step(int exponent, const Job &job);
    Halt tryStep(int exponent, const Job &job);
    bool hasWideMargin() const;
    void widenRoot();

    bool m_blinks;
    EngineOptions m_options;
    SquareStore m_store;
    std::unique_ptr<HashLeaves> m_leaves;
    HashRecursion m_recursion;
    SquareId m_root = 0;
    int m_level = 0;
    BigInt m_firstGeneration;
    int m_exponentLimit = 0; ///< of the longest step to take next
};

} // namespace stonecell::life
