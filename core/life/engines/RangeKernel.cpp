#include "core/life/engines/RangeKernel.h"

#include "core/life/engines/Targets.h"

#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/life/engines/RangeKernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

// The compiler makes vectors of these loops, once for each instruction set.
HWY_BEFORE_NAMESPACE();
namespace stonecell::life::HWY_NAMESPACE {

/// Gives each place the sum of `length` values that lie `step` apart, by the binary digits of the length. The result is
/// in one of the two spare buffers, and the other is returned second.
template<class Sum>
std::pair<Sum *, Sum *> sumAlong(const Sum *HWY_RESTRICT values, Sum *one, Sum *other, size_t count, size_t step,
                                 unsigned length)
{
    const Sum *sums = values;
    unsigned summed = 1;
    for (int digit = int(std::bit_width(length)) - 2; digit >= 0; --digit) {
        const size_t reach = summed * step;
        summed = length >> digit;
        const size_t end = count - (summed - 1) * step;
        const Sum *HWY_RESTRICT from = sums;
        Sum *HWY_RESTRICT to = one;
        if (summed % 2 == 1) {
            for (size_t i = 0; i < end; ++i)
                to[i] = Sum(from[i] + from[i + reach] + values[i + 2 * reach]);
        } else {
            for (size_t i = 0; i < end; ++i)
                to[i] = Sum(from[i] + from[i + reach]);
        }
        sums = one;
        std::swap(one, other);
    }
    return {other, one};
}

/// Each count lies at the top left of the square around its cell.
template<class Sum>
const Sum *countNeighbours(RangeKernel &kernel, const State *HWY_RESTRICT window, size_t width, size_t cells,
                           size_t results)
{
    auto &scratch = std::get<std::vector<Sum>>(kernel.scratch);
    scratch.resize(std::max(scratch.size(), 3 * (cells + 1)));
    Sum *first = scratch.data();
    Sum *second = first + cells + 1;
    const int range = kernel.rule.range;
    if (kernel.rule.shape == u"M") {
        for (size_t i = 0; i < cells; ++i)
            first[i] = window[i] == 1;
        const auto [columns, spare] = sumAlong(first, second, second + cells + 1, cells, width, 2 * range + 1);
        return sumAlong(columns, first, spare, results + 2 * range, 1, 2 * range + 1).first;
    }
    first[0] = 0;
    for (size_t i = 0; i < cells; ++i)
        first[i + 1] = Sum(first[i] + (window[i] == 1));
    std::fill_n(second, results, 0);
    for (const RowSpan &span : std::as_const(kernel.spans)) {
        const Sum *before = first + (span.y + range) * width + (span.left + range);
        const Sum *after = before + (span.right - span.left + 1);
        for (size_t i = 0; i < results; ++i)
            second[i] += after[i] - before[i];
    }
    return second;
}

template<class Sum>
void stepWindow(RangeKernel &kernel, const State *window, size_t width, size_t height, State *HWY_RESTRICT next)
{
    const size_t range = kernel.rule.range;
    const size_t results = (height - 2 * range) * width - 2 * range;
    const Sum *HWY_RESTRICT counts = countNeighbours<Sum>(kernel, window, width, width * height, results);
    const State *HWY_RESTRICT cells = window + range * width + range;

    // First `next` only says which cells will be alive.
    std::fill_n(next, results, 0);
    for (const State state : {0, 1}) {
        for (const LargerThanLife::Limits &limits : std::as_const(state == 0 ? kernel.rule.birth : kernel.survival)) {
            const auto low = Sum(limits.first);
            const auto spread = Sum(limits.second - limits.first);
            for (size_t i = 0; i < results; ++i)
                next[i] |= State(cells[i] == state) & State(Sum(counts[i] - low) <= spread);
        }
    }
    const auto last = State(kernel.rule.states - 1);
    if (last == 1)
        return;
    for (size_t i = 0; i < results; ++i) {
        const State older = State(cells[i] - 1) < State(last - 1) ? State(cells[i] + 1) : 0;
        next[i] = next[i] != 0 ? 1 : older;
    }
}

void stepRangeHere(RangeKernel &kernel, const State *window, int width, int height, State *next)
{
    if (kernel.cellCount <= 0xff)
        stepWindow<quint8>(kernel, window, width, height, next);
    else if (kernel.cellCount <= 0xffff)
        stepWindow<quint16>(kernel, window, width, height, next);
    else
        stepWindow<quint32>(kernel, window, width, height, next);
}

} // namespace stonecell::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace stonecell::life {

HWY_EXPORT(stepRangeHere);

RangeKernel::RangeKernel(const LargerThanLife &larger)
    : rule(larger), spans(larger.spans()), survival(larger.survivalWithMiddle())
{
    for (const RowSpan &span : std::as_const(spans))
        cellCount += span.right - span.left + 1;
}

void RangeKernel::step(const State *window, int width, int height, State *next)
{
    HWY_DYNAMIC_DISPATCH(stepRangeHere)(*this, window, width, height, next);
}

} // namespace stonecell::life
#endif
