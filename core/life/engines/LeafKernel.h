#pragma once

#include "core/life/engines/CompiledRule.h"

#include <span>

// The vector code of HashEngine.

namespace stonecell::life {

/// 32 by 32 cells, with their rows in the order that the kernel wants.
struct alignas(64) Leaf
{
    static constexpr int side = 32;

    /// The word that holds each row, which depends on the processor's vectors.
    static std::array<quint8, side> rowOrder();

    std::array<quint32, side> words;
};

struct LeavesToStep
{
    static constexpr int mostPlanes = 4;
    using Corners = std::array<const Leaf *, 4>; ///< in reading order

    const CompiledRule *rule;
    std::span<const Corners> squares; ///< plane by plane within each square
    Leaf *middles;                    ///< likewise
    int generations;                  ///< at most 16
};

/// Runs squares of four leaves, and writes their middles, which the world outside has not had time to reach.
void stepLeaves(bool isOdd, const LeavesToStep &job);

} // namespace stonecell::life
