#include "core/life/engines/DenseKernel.h"

#include "core/life/engines/Targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/life/engines/DenseKernel.cpp"
#include <hwy/foreach_target.h>

#include "core/life/engines/FurtherPlanes-inl.h"
#include "core/life/engines/RuleKernel-inl.h"

HWY_BEFORE_NAMESPACE();
namespace stonecell::life::HWY_NAMESPACE {

using Words = hn::ScalableTag<uint64_t>;

HWY_INLINE Line<hn::Vec<Words>> lineAt(const uint64_t *words)
{
    const Words d;
    return lineOf(hn::LoadU(d, words - 1), hn::LoadU(d, words), hn::LoadU(d, words + 1));
}

/// Walks down one column of vectors at a time, so that each line's sums stay in registers for all three uses.
template<class Kernel>
HWY_INLINE void stepStrip(const Kernel &kernel, const RowLayout &layout, const uint64_t *source, uint64_t *target,
                          qint64 height)
{
    const Words d;
    const qint64 stride = layout.stride;
    const uint64_t *end = source + layout.words;
    for (; source < end; source += hn::Lanes(d), target += hn::Lanes(d)) {
        auto above = lineAt(source - stride);
        auto line = lineAt(source);
#pragma GCC unroll 3
        for (qint64 y = 0; y < height; ++y) {
            const auto below = lineAt(source + (y + 1) * stride);
            if constexpr (takesBlocks<Kernel>)
                kernel.take(y, above, line, below);
            else
                hn::StoreU(kernel.next(above, line, below), d, target + y * stride);
            above = line;
            line = below;
        }
        if constexpr (takesBlocks<Kernel>) {
            alignas(64) std::array<uint64_t, Circuit::blockWords> results;
            kernel.give(height * sizeof(hn::Vec<Words>), results.data());
            for (qint64 y = 0; y < height; ++y)
                hn::StoreU(hn::Load(d, &results[y * hn::Lanes(d)]), d, target + y * stride);
        }
    }
}

struct RowLoop
{
    /// A strip that fits the first-level cache goes through every generation before the next is begun. It can, since
    /// in each generation it lies a row higher than in the one before.
    template<class Kernels>
    static void run(const Kernels &kernels, const RowsToStep &rows)
    {
        constexpr qint64 stripWords = 1600;
        constexpr qint64 lowestStrip = 12;
        const RowLayout layout = rows.layout;
        const int planes = rows.rule->planeCount();
        qint64 stripHeight = std::max(stripWords / layout.stride, lowestStrip);
        if (takesBlocks<typename Kernels::value_type>)
            stripHeight = std::min<qint64>(stripHeight, Circuit::blockWords / hn::Lanes(Words()));

        for (qint64 stripTop = 0; stripTop < rows.count; stripTop += stripHeight) {
            for (int step = 1; step <= rows.generations; ++step) {
                const qint64 top = std::max<qint64>(stripTop - 2 * step, 0);
                const qint64 height = std::min(stripTop + stripHeight, rows.count) - 2 * step - top;
                if (height <= 0)
                    break;
                const RowBlock &from = step == 1 ? rows.source : rows.between[1 - step % 2];
                const RowBlock &to = step == rows.generations ? rows.target : rows.between[step % 2];
                const auto *source = reinterpret_cast<const uint64_t *>(from.first + (top + 1) * layout.stride);
                auto *target = reinterpret_cast<uint64_t *>(to.first + top * layout.stride);
                stepStrip(kernels[1 - step % 2], layout, source, target, height);
                if (planes > 1) {
                    stepFurtherPlanes<uint64_t>(*rows.rule, {source, target, source + from.planeStride,
                                                             from.planeStride, target + to.planeStride, to.planeStride,
                                                             size_t((height - 1) * layout.stride + layout.words)});
                }
                for (qint64 y = top; y < top + height; ++y)
                    layout.refreshGhosts(to.first + y * layout.stride);
            }
        }
    }
};

void stepRowsHere(bool isOdd, const RowsToStep &rows)
{
    runWithKernels<RowLoop>(*rows.rule, isOdd, rows);
}

qint64 wordsInVector()
{
    return qint64(hn::Lanes(Words()));
}

} // namespace stonecell::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace stonecell::life {

HWY_EXPORT(stepRowsHere);
HWY_EXPORT(wordsInVector);

RowLayout::RowLayout(qint64 cellsInRow) : width(cellsInRow)
{
    const qint64 lanes = HWY_DYNAMIC_DISPATCH(wordsInVector)();
    words = (width + 64 * lanes - 1) / (64 * lanes) * lanes;
    stride = words + std::max<qint64>(lanes, 2);
    lastWord = (width - 1) % words;
    lastBit = int((width - 1) / words);
    ghostWord = width % words;
    ghostMask = width < 64 * words ? quint64(1) << (width / words) : 0;
}

void stepRows(bool isOdd, const RowsToStep &rows)
{
    HWY_DYNAMIC_DISPATCH(stepRowsHere)(isOdd, rows);
}

} // namespace stonecell::life
#endif
