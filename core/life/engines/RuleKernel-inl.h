// The rule, on one bit a cell and a whole vector of cells at once. Every engine's inner loop is built from this.
//
// Neighbours are counted with bitwise adders. For each line of three cells the two-bit sum is formed once, with and
// without the middle cell, and then serves three outputs: as the line above, as the middle line, and as the line below.
//
// Highway compiles this file once for each instruction set, hence the unusual include guard.

#if defined(STONECELL_RULE_KERNEL_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef STONECELL_RULE_KERNEL_INL_H
#undef STONECELL_RULE_KERNEL_INL_H
#else
#define STONECELL_RULE_KERNEL_INL_H
#endif

#include "core/life/engines/RulePolynomial.h"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace stonecell::life::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

template<class D>
struct LineSums
{
    hn::Vec<D> middle;
    hn::Vec<D> sideOnes, sideTwos; ///< of the two outer cells
    hn::Vec<D> ones, twos;         ///< of all three
};

template<class D>
HWY_INLINE LineSums<D> sumLine(D, hn::Vec<D> left, hn::Vec<D> middle, hn::Vec<D> right)
{
    const auto sideOnes = hn::Xor(left, right);
    const auto sideTwos = hn::And(left, right);
    return {middle, sideOnes, sideTwos, hn::Xor(sideOnes, middle), hn::Or(sideTwos, hn::And(sideOnes, middle))};
}

/// The lowest bit of the count of all eight neighbours, and what it carries into the twos.
template<class D>
struct LowBit
{
    HWY_INLINE LowBit(const LineSums<D> &above, const LineSums<D> &line, const LineSums<D> &below)
    {
        const auto outer = hn::Xor(above.ones, below.ones);
        ones = hn::Xor(outer, line.sideOnes);
        carry = hn::Or(hn::And(above.ones, below.ones), hn::And(outer, line.sideOnes));
    }

    hn::Vec<D> ones, carry;
};

/// B3/S23 needs no full count: exactly one of the four twos must be set, and then the low bit or the cell itself.
struct ConwayKernel
{
    template<class D>
    HWY_INLINE hn::Vec<D> next(D, const LineSums<D> &above, const LineSums<D> &line, const LineSums<D> &below) const
    {
        const LowBit<D> low(above, line, below);
        const auto oddTwos = hn::Xor(hn::Xor(low.carry, above.twos), hn::Xor(line.sideTwos, below.twos));
        const auto inOnePair = hn::Xor(hn::Or(low.carry, above.twos), hn::Or(line.sideTwos, below.twos));
        return hn::And(hn::And(oddTwos, inOnePair), hn::Or(low.ones, line.middle));
    }
};

/// Any rule: finishes the count, and evaluates the rule's polynomial. `Terms::polynomial` may be a constant, and then
/// the compiler drops the absent terms, which is about half the work.
template<class Terms>
struct CountingKernel : Terms
{
    template<class D>
    HWY_INLINE hn::Vec<D> next(D d, const LineSums<D> &above, const LineSums<D> &line, const LineSums<D> &below) const
    {
        const LowBit<D> low(above, line, below);
        const auto firstPair = hn::Xor(low.carry, above.twos);
        const auto secondPair = hn::Xor(line.sideTwos, below.twos);
        const auto firstFour = hn::And(low.carry, above.twos);
        const auto secondFour = hn::And(line.sideTwos, below.twos);
        const auto twos = hn::Xor(firstPair, secondPair);
        const auto fours = hn::Or(hn::Xor(firstFour, secondFour), hn::And(firstPair, secondPair));
        const auto eights = hn::And(firstFour, secondFour);

        const auto withTwos = hn::And(twos, sumOfFour(d, 4, line.middle, low.ones));
        const auto withBoth = hn::And(twos, sumOfFour(d, 12, line.middle, low.ones));
        const auto withFours = hn::And(fours, hn::Xor(sumOfFour(d, 8, line.middle, low.ones), withBoth));
        const auto withEights = hn::And(eights, sumOfTwo(d, 16, line.middle));
        return hn::Xor(hn::Xor(sumOfFour(d, 0, line.middle, low.ones), withTwos), hn::Xor(withFours, withEights));
    }

private:
    template<class D>
    HWY_INLINE hn::Vec<D> sumOfTwo(D d, int first, hn::Vec<D> alive) const
    {
        const auto &masks = this->polynomial.masks;
        return hn::Xor(hn::Set(d, hn::TFromD<D>(masks[first])),
                       hn::And(alive, hn::Set(d, hn::TFromD<D>(masks[first + 1]))));
    }

    template<class D>
    HWY_INLINE hn::Vec<D> sumOfFour(D d, int first, hn::Vec<D> alive, hn::Vec<D> ones) const
    {
        return hn::Xor(sumOfTwo(d, first, alive), hn::And(ones, sumOfTwo(d, first + 2, alive)));
    }
};

struct AnyTerms
{
    RulePolynomial polynomial;
};

template<Rule rule>
struct FixedTerms
{
    static constexpr RulePolynomial polynomial{rule};
};

/// Calls `Loop::run(kernel, job)` with the fastest kernel for the rule.
template<class Loop, class Job>
void runWithKernel(Rule rule, const Job &job)
{
    constexpr Rule highLife{0b1001000, 0b1100};
    constexpr Rule dayAndNight{0b111001000, 0b111011000};
    if (rule == Rule())
        Loop::run(ConwayKernel(), job);
    else if (rule == highLife)
        Loop::run(CountingKernel<FixedTerms<highLife>>(), job);
    else if (rule == dayAndNight)
        Loop::run(CountingKernel<FixedTerms<dayAndNight>>(), job);
    else
        Loop::run(CountingKernel<AnyTerms>{{RulePolynomial(rule)}}, job);
}

} // namespace stonecell::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
