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

struct LeafLoop
{
    template<class Kernels>
    static void run(const Kernels &kernels, const LeavesToStep &job)
    {
        std::array<Square, 2> squares;
        const auto &[northWest, northEast, southWest, southEast] = job.corners;
        for (size_t y = 0; y < Square::height; ++y) {
            for (size_t half = 0; half < 2; ++half) {
                const size_t word = 2 * y + half;
                squares[0].line(y)[half] = uint64_t(northEast->words[word]) << 32 | northWest->words[word];
                squares[0].line(y)[2 + half] = uint64_t(southEast->words[word]) << 32 | southWest->words[word];
            }
        }
        for (int step = 0; step < job.generations; ++step)
            stepSquare(kernels[step % 2], squares[step % 2], squares[1 - step % 2]);
        Square &last = squares[job.generations % 2];
        for (size_t y = 0; y < Square::height; ++y) {
            for (size_t half = 0; half < 2; ++half)
                job.middle->words[2 * y + half] = uint32_t(last.line(y)[1 + half] >> 16);
        }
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
