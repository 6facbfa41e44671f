#pragma once

#include "core/life/engines/CompiledRule.h"

// The vector code of HashEngine.

namespace stonecell::life {

/// 32 by 32 cells. Rows y and y + 16 lie side by side, as the kernel wants them.
struct alignas(64) Leaf
{
    static constexpr int side = 32;

    quint32 &row(int y) { return words[y % 16 * 2 + y / 16]; }
    quint32 row(int y) const { return words[y % 16 * 2 + y / 16]; }

    bool operator==(const Leaf &) const = default;

    std::array<quint32, side> words;
};

struct LeavesToStep
{
    static constexpr int mostPlanes = 4;

    const CompiledRule *rule;
    std::array<std::array<const Leaf *, 4>, mostPlanes> corners; ///< of each plane, in reading order
    Leaf *middles;                                               ///< one for each plane
    int generations;                                             ///< at most 16
};

/// Runs a square of four leaves, and writes its middle, which the world outside has not had time to reach.
void stepLeaves(const CompiledRule &rule, bool isOdd, const LeavesToStep &job);

} // namespace stonecell::life
