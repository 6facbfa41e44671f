// The rule, on one bit a cell and a whole vector of cells at once. Every engine's inner loop is built from this.
//
// Neighbours are counted with bitwise adders. For each line of three cells the two-bit sum is formed once, and then
// serves three outputs: as the line above, as the middle line, and as the line below.

#if defined(STONECELL_RULE_KERNEL_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef STONECELL_RULE_KERNEL_INL_H
#undef STONECELL_RULE_KERNEL_INL_H
#else
#define STONECELL_RULE_KERNEL_INL_H
#endif

#include "core/life/engines/CompiledRule.h"
#include "core/life/engines/Gates-inl.h"

#include <hwy/aligned_allocator.h>

HWY_BEFORE_NAMESPACE();
namespace stonecell::life::HWY_NAMESPACE {

template<class V>
struct Line
{
    V left, middle, right;
    V ones, twos; ///< of the sum of the three
};

template<class V>
HWY_INLINE Line<V> lineOf(V left, V middle, V right)
{
    return {left, middle, right, parity(left, right, middle), majority(left, right, middle)};
}

/// The sum of three numbers of two bits. The carry counts two, as the twos do, and is not yet added to them.
template<class V>
struct Sum
{
    V ones, carry, twos, fours;
};

/// Of a cell and its neighbours.
template<class V>
HWY_INLINE Sum<V> sumOfNine(const Line<V> &above, const Line<V> &line, const Line<V> &below)
{
    return {parity(above.ones, below.ones, line.ones), majority(above.ones, below.ones, line.ones),
            parity(above.twos, below.twos, line.twos), majority(above.twos, below.twos, line.twos)};
}

/// Of its neighbours alone.
template<class V>
HWY_INLINE Sum<V> sumOfEight(const Line<V> &above, const Line<V> &line, const Line<V> &below)
{
    Line<V> sides = line;
    sides.ones = hn::Xor(line.left, line.right);
    sides.twos = hn::And(line.left, line.right);
    return sumOfNine(above, sides, below);
}

/// The same in binary.
template<class V>
struct Count
{
    HWY_INLINE explicit Count(const Sum<V> &sum)
        : ones(sum.ones),
          twos(hn::Xor(sum.carry, sum.twos)),
          fours(hn::Xor(sum.fours, hn::And(sum.carry, sum.twos))),
          eights(hn::And(sum.fours, hn::And(sum.carry, sum.twos)))
    {}

    V ones, twos, fours, eights;
};

/// B3/S23, in 9 gates of three inputs, which a search of all circuits found, or in 19 of two.
struct ConwayKernel
{
    template<class V>
    HWY_INLINE V next(const Line<V> &above, const Line<V> &line, const Line<V> &below) const
    {
        if constexpr (hasTernaryLogic) {
            const auto [ones, carry, twos, fours] = sumOfNine(above, line, below);
            return gate<0x54>(ones, line.middle, gate<0xd6>(twos, fours, gate<0x16>(ones, carry, fours)));
        } else {
            // Exactly one of the four twos must be set, and then the low bit or the cell itself.
            const Sum<V> sum = sumOfEight(above, line, below);
            const V sides = hn::And(line.left, line.right);
            const V inOnePair = hn::Xor(hn::Or(sum.carry, above.twos), hn::Or(sides, below.twos));
            return hn::And(hn::And(hn::Xor(sum.carry, sum.twos), inOnePair), hn::Or(sum.ones, line.middle));
        }
    }
};

/// B36/S23. With the cell itself, the count is 3, or 4 if it lives, or 6 if it does not.
struct HighLifeKernel
{
    template<class V>
    HWY_INLINE V next(const Line<V> &above, const Line<V> &line, const Line<V> &below) const
    {
        const Count<V> count(sumOfNine(above, line, below));
        return gate<0x60>(gate<0x78>(count.twos, count.fours, line.middle), count.ones, count.fours);
    }
};

/// B3678/S34678
struct DayAndNightKernel
{
    template<class V>
    HWY_INLINE V next(const Line<V> &above, const Line<V> &line, const Line<V> &below) const
    {
        const auto [ones, carry, twos, fours] = sumOfNine(above, line, below);
        return majority(fours, majority(carry, twos, ones), parity(carry, twos, line.middle));
    }
};

/// Any other rule that only counts eight neighbours: it evaluates the rule's polynomial.
class CountingKernel
{
public:
    explicit CountingKernel(const RuleStep &step) : m_polynomial(step.polynomial) {}

    template<class V>
    HWY_INLINE V next(const Line<V> &above, const Line<V> &line, const Line<V> &below) const
    {
        const Count<V> count(sumOfEight(above, line, below));
        const V alive = line.middle;
        const V low = plusProduct(fourTerms(0, alive, count.ones), count.twos, fourTerms(4, alive, count.ones));
        const V high = plusProduct(fourTerms(8, alive, count.ones), count.twos, fourTerms(12, alive, count.ones));
        return plusProduct(plusProduct(low, count.fours, high), count.eights, twoTerms(16, alive));
    }

private:
    template<class V>
    static HWY_INLINE V plusProduct(V sum, V a, V b)
    {
        return gate<0x78>(sum, a, b);
    }

    template<class V>
    HWY_INLINE V twoTerms(int first, V alive) const
    {
        const hn::DFromV<V> d;
        using Word = hn::TFromV<V>;
        return plusProduct(hn::Set(d, Word(m_polynomial.masks[first])), alive,
                           hn::Set(d, Word(m_polynomial.masks[first + 1])));
    }

    template<class V>
    HWY_INLINE V fourTerms(int first, V alive, V ones) const
    {
        return plusProduct(twoTerms(first, alive), ones, twoTerms(first + 2, alive));
    }

    RulePolynomial m_polynomial;
};

/// Every other rule. Unlike the kernels above, it takes up to a block of vectors before it gives any.
class CircuitKernel
{
public:
    CircuitKernel(const RuleStep &step, quint64 *wires)
        : m_circuit(*step.circuit), m_neighbourhood(step.neighbourhood), m_wires(wires)
    {}

    template<class V>
    HWY_INLINE void take(size_t index, const Line<V> &above, const Line<V> &line, const Line<V> &below) const
    {
        const hn::DFromV<V> d;
        const Count<V> count(m_neighbourhood == Neighbourhood::Moore ? sumOfEight(above, line, below)
                                                                     : sumOfFewer(above, line, below));
        const std::array<V, Circuit::InputCount> inputs{above.middle, above.right, line.right, below.right,
                                                        below.middle, below.left,  line.left,  above.left,
                                                        line.middle,  count.ones,  count.twos, count.fours};
        auto *first = reinterpret_cast<hn::TFromV<V> *>(m_wires) + index * hn::Lanes(d);
#pragma GCC unroll 12
        for (size_t input = 0; input < inputs.size(); ++input)
            hn::Store(inputs[input], d, first + input * Circuit::blockWords * sizeof(quint64) / sizeof *first);
    }

    /// Fills a block with the next states of what it took, of which there were so many bytes.
    void give(size_t bytes, void *states) const { m_circuit.run(m_wires, bytes / sizeof(quint64), states); }

private:
    template<class V>
    HWY_INLINE Sum<V> sumOfFewer(const Line<V> &above, const Line<V> &line, const Line<V> &below) const
    {
        const V none = hn::Zero(hn::DFromV<V>());
        const V corners = m_neighbourhood == Neighbourhood::Hexagonal ? hn::Not(none) : none;
        return sumOfEight(lineOf(hn::And(above.left, corners), above.middle, none), line,
                          lineOf(none, below.middle, hn::And(below.right, corners)));
    }

    const Circuit &m_circuit;
    Neighbourhood m_neighbourhood;
    quint64 *m_wires;
};

template<class Kernel>
constexpr bool takesBlocks = std::is_same_v<Kernel, CircuitKernel>;

/// Calls `Loop::run(kernels, job)` with the fastest kernels for the rule: two, which take turns from the first.
template<class Loop, class Job>
void runWithKernels(const CompiledRule &rule, bool isOdd, const Job &job)
{
    constexpr Counts highLife{0b1001000, 0b1100};
    constexpr Counts dayAndNight{0b111001000, 0b111011000};
    const RuleStep &first = rule.step(isOdd);
    const RuleStep &second = rule.step(!isOdd);
    const auto is = [&](Counts counts) { return first.counts == counts && !rule.alternates(); };
    if (first.circuit) {
        const auto wires = hwy::AllocateAligned<quint64>(std::max(first.circuit->wireCount, second.circuit->wireCount)
                                                         * Circuit::blockWords);
        Q_CHECK_PTR(wires.get());
        return Loop::run(std::array{CircuitKernel(first, wires.get()), CircuitKernel(second, wires.get())}, job);
    }
    if (is(Counts()))
        Loop::run(std::array<ConwayKernel, 2>(), job);
    else if (is(highLife))
        Loop::run(std::array<HighLifeKernel, 2>(), job);
    else if (is(dayAndNight))
        Loop::run(std::array<DayAndNightKernel, 2>(), job);
    else
        Loop::run(std::array{CountingKernel(first), CountingKernel(second)}, job);
}

} // namespace stonecell::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
