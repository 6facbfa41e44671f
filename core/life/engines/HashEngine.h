#pragma once

#include "core/life/engines/HashLeaves.h"

namespace stonecell::life {

/// The engine for long runs of patterns with any regularity, after Gosper's HashLife.
///
/// The plane is a quadtree in which equal squares are stored once. Nothing outside a square of side 2^n can reach its
/// middle half within 2^(n-2) generations, so that future, its result, belongs to the square alone and is worked out
/// only once, however often and wherever the square turns up. A result comes from thirteen results of half the size:
/// nine overlapping squares go half the time, and four made from those go the rest. The recursion ends in HashLeaves:
/// for Life at 64 by 64 cells, which the vector kernel runs for 16 generations.
///
/// The time goes on looking squares up in memory, so the recursion takes a batch of squares through each stage
/// together, and the waits overlap.
///
/// For a shorter step, the large squares skip the first half. Any number of generations is reached by its binary
/// digits.
class HashEngine final : public Engine
{
public:
    static Result<EnginePtr> make(const Pattern &pattern, const EngineOptions &options);
    HashEngine(const Pattern &pattern, const EngineOptions &options);

    /// The step that advance() would take first.
    BigInt nextStep(const BigInt &generations) const { return powerOfTwo(nextExponent(generations)); }

    Result<void> advance(const BigInt &generations, const Job &job) override;
    bool adopt(const Pattern &pattern) override;
    CellPlanes cells() const override { return m_leaves->cellsOf(m_root, m_level); }
    qint64 bytesUsed() const override { return m_store.bytes(); }

private:
    using Ids = std::vector<SquareId>;

    /// What the recursion has in hand at one level. It lies here, and not on the stack, for the collector to find.
    struct Frame
    {
        Ids batch;      ///< the squares whose results are being worked out
        Ids parts;      ///< nine for each, and then four
        Ids partsLater; ///< their results
    };

    /// Thrown from the depths of a step that cannot go on. The root is then as it was.
    enum class Halt { Cancelled, OutOfMemory };

    int nextExponent(const BigInt &generations) const;
    void step(int exponent);
    bool hasWideMargin() const;
    void widenRoot();

    void findResults(std::span<const SquareId> ids, SquareId *results, int level);
    void computeBranches(Frame &frame, int level);
    void computeLeaves(Frame &frame);
    void splitInNine(Frame &frame);
    void takeNineMiddles(Frame &frame, int level);
    void join(size_t count, Ids &ids);
    void needRoom(size_t squares);
    void makeRoom(size_t squares);

    bool m_blinks;
    EngineOptions m_options;
    SquareStore m_store;
    std::unique_ptr<HashLeaves> m_leaves;
    int m_kernelLevel; ///< that of four leaves
    size_t m_batchSize;
    SquareId m_root = 0;
    int m_level = 0;
    BigInt m_firstGeneration;
    int m_exponentLimit = 0; ///< of the longest step to take next

    // Of the step in hand.
    int m_exponent = 0;
    int m_collections = 0; ///< within this step
    bool m_startsOdd = false;
    const Job *m_job = nullptr;

    size_t m_sincePoll = 0;
    std::vector<Frame> m_frames; ///< by level
    std::vector<Branch> m_newBranches;
    std::vector<Quarters> m_leafSquares;
};

} // namespace stonecell::life
