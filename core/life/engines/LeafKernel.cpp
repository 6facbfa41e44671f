#include "core/life/engines/LeafKernel.h"

#include "core/life/engines/Targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/life/engines/LeafKernel.cpp"
#include <hwy/foreach_target.h>

#include "core/life/engines/RuleKernel-inl.h"

HWY_BEFORE_NAMESPACE();
namespace stonecell::life::HWY_NAMESPACE {

using Strips = hn::CappedTag<uint64_t, 4>;

/// 64 rows of 64 cells, as four strips of 16 rows that lie side by side. So the vector after this one holds the rows
/// beneath, and the rows above the first vector are the last vector, moved by one lane. What that brings in at the top
/// and the bottom is junk, which never reaches the middle.
struct alignas(64) Square
{
    static constexpr size_t strips = 4;
    static constexpr size_t height = 16;

    uint64_t *line(size_t y) { return words.data() + y * strips; }

    std::array<uint64_t, height * strips> words;
};

HWY_INLINE LineSums<Strips> sumStrips(const uint64_t *rows)
{
    const auto middle = hn::LoadU(Strips(), rows);
    return sumLine(Strips(), hn::Add(middle, middle), middle, hn::ShiftRight<1>(middle));
}

template<class Kernel>
HWY_INLINE void stepSquare(const Kernel &kernel, Square &from, Square &to)
{
    const Strips d;
    for (size_t strip = 0; strip < Square::strips; strip += hn::Lanes(d)) {
        LineSums<Strips> above = sumStrips(from.line(Square::height - 1) + strip - 1);
        LineSums<Strips> line = sumStrips(from.line(0) + strip);
#pragma GCC unroll 16
        for (size_t y = 0; y < Square::height; ++y) {
            const LineSums<Strips> below =
                sumStrips((y + 1 < Square::height ? from.line(y + 1) : from.line(0) + 1) + strip);
            hn::Store(kernel.next(d, above, line, below), d, to.line(y) + strip);
            above = line;
            line = below;
        }
    }
}

HWY_INLINE void loadSquare(const std::array<const Leaf *, 4> &corners, Square &square)
{
    const auto &[northWest, northEast, southWest, southEast] = corners;
    for (size_t y = 0; y < Square::height; ++y) {
        for (size_t half = 0; half < 2; ++half) {
            const size_t word = 2 * y + half;
            square.line(y)[half] = uint64_t(northEast->words[word]) << 32 | northWest->words[word];
            square.line(y)[2 + half] = uint64_t(southEast->words[word]) << 32 | southWest->words[word];
        }
    }
}

HWY_INLINE void storeMiddle(Square &square, Leaf &middle)
{
    for (size_t y = 0; y < Square::height; ++y) {
        for (size_t half = 0; half < 2; ++half)
            middle.words[2 * y + half] = uint32_t(square.line(y)[1 + half] >> 16);
    }
}

struct LeafLoop
{
    template<class Kernels>
    static void run(const Kernels &kernels, const LeavesToStep &job)
    {
        constexpr size_t words = Square::height * Square::strips;
        const int planes = job.rule->planeCount();
        std::array<Square, 2> squares;
        std::array<Square, LeavesToStep::mostPlanes - 1> further;
        loadSquare(job.corners[0], squares[0]);
        for (int plane = 1; plane < planes; ++plane)
            loadSquare(job.corners[plane], further[plane - 1]);
        for (int step = 0; step < job.generations; ++step) {
            Square &before = squares[step % 2];
            Square &after = squares[1 - step % 2];
            stepSquare(kernels[step % 2], before, after);
            if (planes > 1)
                stepFurtherPlanes<uint64_t>(*job.rule, {before.line(0), after.line(0), further[0].line(0), words,
                                                        further[0].line(0), words, words});
        }
        storeMiddle(squares[job.generations % 2], job.middles[0]);
        for (int plane = 1; plane < planes; ++plane)
            storeMiddle(further[plane - 1], job.middles[plane]);
    }
};

void stepLeavesHere(const CompiledRule &rule, bool isOdd, const LeavesToStep &job)
{
    runWithKernels<LeafLoop>(rule, isOdd, job);
}

} // namespace stonecell::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace stonecell::life {

HWY_EXPORT(stepLeavesHere);

void stepLeaves(const CompiledRule &rule, bool isOdd, const LeavesToStep &job)
{
    HWY_DYNAMIC_DISPATCH(stepLeavesHere)(rule, isOdd, job);
}

} // namespace stonecell::life
#endif
