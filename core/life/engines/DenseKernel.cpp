#include "core/life/engines/DenseKernel.h"

#include "core/life/engines/Targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/life/engines/DenseKernel.cpp"
#include <hwy/foreach_target.h>

#include "core/life/engines/RuleKernel-inl.h"

HWY_BEFORE_NAMESPACE();
namespace stonecell::life::HWY_NAMESPACE {

using Words = hn::ScalableTag<uint64_t>;

HWY_INLINE LineSums<Words> sumLineAt(const quint64 *cells)
{
    const Words d;
    const auto *words = reinterpret_cast<const uint64_t *>(cells);
    return sumLine(d, hn::LoadU(d, words - 1), hn::LoadU(d, words), hn::LoadU(d, words + 1));
}

struct RowLoop
{
    /// Walks down one column of vectors at a time, so that each line's sums stay in registers for all three uses.
    /// Strips are short enough for the next column to find its rows still in the first-level cache.
    template<class Kernels>
    static void run(const Kernels &kernels, const RowsToStep &rows)
    {
        const auto &kernel = kernels[0];
        constexpr qint64 stripHeight = 24;
        const Words d;
        const RowLayout layout = rows.layout;
        const qint64 stride = layout.stride;
        for (qint64 top = 0; top < rows.count; top += stripHeight) {
            const qint64 height = std::min(stripHeight, rows.count - top);
            for (qint64 column = 0; column < layout.words; column += qint64(hn::Lanes(d))) {
                const quint64 *source = rows.source + top * stride + column;
                auto *target = reinterpret_cast<uint64_t *>(rows.target + top * stride + column);
                LineSums<Words> above = sumLineAt(source - stride);
                LineSums<Words> line = sumLineAt(source);
#pragma GCC unroll 3
                for (qint64 y = 0; y < height; ++y) {
                    const LineSums<Words> below = sumLineAt(source + (y + 1) * stride);
                    hn::StoreU(kernel.next(d, above, line, below), d, target + y * stride);
                    above = line;
                    line = below;
                }
            }
            for (qint64 y = top; y < top + height; ++y)
                layout.refreshGhosts(rows.target + y * stride);
        }
    }
};

void stepRowsHere(const CompiledRule &rule, bool isOdd, const RowsToStep &rows)
{
    runWithKernels<RowLoop>(rule, isOdd, rows);
    for (qint64 y = 0; y < rows.count && rule.planeCount() > 1; ++y) {
        const auto *source = reinterpret_cast<const uint64_t *>(rows.source + y * rows.layout.stride);
        auto *target = reinterpret_cast<uint64_t *>(rows.target + y * rows.layout.stride);
        stepFurtherPlanes<uint64_t>(rule, {source, target, source + rows.sourcePlaneStride, rows.sourcePlaneStride,
                                           target + rows.targetPlaneStride, rows.targetPlaneStride,
                                           size_t(rows.layout.words)});
        rows.layout.refreshGhosts(rows.target + y * rows.layout.stride);
    }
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

void stepRows(const CompiledRule &rule, bool isOdd, const RowsToStep &rows)
{
    HWY_DYNAMIC_DISPATCH(stepRowsHere)(rule, isOdd, rows);
}

} // namespace stonecell::life
#endif
