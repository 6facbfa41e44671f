#pragma once

#include "core/life/rules/LargerThanLife.h"

// The vector code for rules of longer range.

namespace stonecell::life {

/// Runs Larger than Life on a window of bytes. One thread can use it.
///
/// The window is taken as one long row, in which the cell beneath is a width further on, so that every pass is a plain
/// loop over whole vectors. A square is summed by doubling, first down and then across, and any other shape from
/// running totals. Sums are as narrow as the neighbourhood allows.
struct RangeKernel
{
    explicit RangeKernel(const LargerThanLife &larger);

    /// As Transitions::step(), with a rim as wide as the range.
    void step(const State *window, int width, int height, State *next);

    LargerThanLife rule;
    QList<RowSpan> spans;
    QList<LargerThanLife::Limits> survival; ///< with the cell itself
    int cellCount = 0;
    std::tuple<std::vector<quint8>, std::vector<quint16>, std::vector<quint32>> scratch;
};

} // namespace stonecell::life
