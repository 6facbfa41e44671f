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

#include "core/life/engines/CompiledRule.h"

#include <hwy/highway.h>

#include <span>

HWY_BEFORE_NAMESPACE();
namespace stonecell::life::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

template<class D>
struct LineSums
{
    hn::Vec<D> left, middle, right;
    hn::Vec<D> sideOnes, sideTwos; ///< of the two outer cells
    hn::Vec<D> ones, twos;         ///< of all three
};

template<class D>
HWY_INLINE LineSums<D> sumLine(D, hn::Vec<D> left, hn::Vec<D> middle, hn::Vec<D> right)
{
    const auto sideOnes = hn::Xor(left, right);
    const auto sideTwos = hn::And(left, right);
    return {left,
            middle,
            right,
            sideOnes,
            sideTwos,
            hn::Xor(sideOnes, middle),
            hn::Or(sideTwos, hn::And(sideOnes, middle))};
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

template<class D>
struct Count
{
    HWY_INLINE Count(const LineSums<D> &above, const LineSums<D> &line, const LineSums<D> &below)
    {
        const LowBit<D> low(above, line, below);
        const auto firstPair = hn::Xor(low.carry, above.twos);
        const auto secondPair = hn::Xor(line.sideTwos, below.twos);
        const auto firstFour = hn::And(low.carry, above.twos);
        const auto secondFour = hn::And(line.sideTwos, below.twos);
        ones = low.ones;
        twos = hn::Xor(firstPair, secondPair);
        fours = hn::Or(hn::Xor(firstFour, secondFour), hn::And(firstPair, secondPair));
        eights = hn::And(firstFour, secondFour);
    }

    hn::Vec<D> ones, twos, fours, eights;
};

/// Any rule that only counts eight neighbours: it evaluates the rule's polynomial. `Terms::polynomial` may be a
/// constant, and then the compiler drops the absent terms, which is about half the work.
template<class Terms>
struct CountingKernel : Terms
{
    template<class D>
    HWY_INLINE hn::Vec<D> next(D d, const LineSums<D> &above, const LineSums<D> &line, const LineSums<D> &below) const
    {
        return evaluate(d, line.middle, Count<D>(above, line, below));
    }

    template<class D>
    HWY_INLINE hn::Vec<D> evaluate(D d, hn::Vec<D> alive, const Count<D> &count) const
    {
        const auto withTwos = hn::And(count.twos, sumOfFour(d, 4, alive, count.ones));
        const auto withBoth = hn::And(count.twos, sumOfFour(d, 12, alive, count.ones));
        const auto withFours = hn::And(count.fours, hn::Xor(sumOfFour(d, 8, alive, count.ones), withBoth));
        const auto withEights = hn::And(count.eights, sumOfTwo(d, 16, alive));
        return hn::Xor(hn::Xor(sumOfFour(d, 0, alive, count.ones), withTwos), hn::Xor(withFours, withEights));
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

template<Counts counts>
struct FixedTerms
{
    static constexpr RulePolynomial polynomial{counts};
};

/// Every other rule: it counts the neighbours that the rule heeds, and then reverses the outcome for each exception.
class GeneralKernel
{
public:
    explicit GeneralKernel(const RuleStep &step)
        : m_usual{{step.polynomial}},
          m_exceptions(step.exceptions),
          m_falling(step.neighbourhood == Neighbourhood::VonNeumann ? 0 : ~quint64(0)),
          m_rising(step.neighbourhood == Neighbourhood::Moore ? ~quint64(0) : 0)
    {}

    template<class D>
    HWY_INLINE hn::Vec<D> next(D d, const LineSums<D> &above, const LineSums<D> &line, const LineSums<D> &below) const
    {
        const auto falling = hn::Set(d, hn::TFromD<D>(m_falling));
        const auto rising = hn::Set(d, hn::TFromD<D>(m_rising));
        const Count<D> count(sumLine(d, hn::And(above.left, falling), above.middle, hn::And(above.right, rising)), line,
                             sumLine(d, hn::And(below.left, rising), below.middle, hn::And(below.right, falling)));
        auto next = m_usual.evaluate(d, line.middle, count);
        if (m_exceptions.empty())
            return next;

        using Inputs = std::array<hn::Vec<D>, RuleStep::InputCount>;
        const Inputs plain{above.middle, above.right, line.right,  below.right, below.middle, below.left,
                           line.left,    above.left,  line.middle, count.ones,  count.twos,   count.fours};
        std::array<hn::Vec<D>, 2 * RuleStep::InputCount> inputs;
#pragma GCC unroll 12
        for (size_t i = 0; i < plain.size(); ++i) {
            inputs[i] = plain[i];
            inputs[i + plain.size()] = hn::Not(plain[i]);
        }
        for (const RuleStep::Exceptions &group : m_exceptions) {
            auto matches = hn::Zero(d);
            for (const RuleStep::Test &arrangement : group.arrangements)
                matches = hn::Or(matches, passes(inputs, arrangement));
            next = hn::Xor(next, hn::And(matches, passes(inputs, group.cellAndCount)));
        }
        return next;
    }

private:
    template<class Inputs>
    static HWY_INLINE auto passes(const Inputs &inputs, const RuleStep::Test &test)
    {
        return hn::And(hn::And(inputs[test[0]], inputs[test[1]]), hn::And(inputs[test[2]], inputs[test[3]]));
    }

    CountingKernel<AnyTerms> m_usual;
    std::span<const RuleStep::Exceptions> m_exceptions;
    quint64 m_falling; ///< all ones if the north-west and south-east neighbours count
    quint64 m_rising;  ///< the same for the other diagonal
};

/// Some words of every plane, before a step and after it. The further planes may be stepped where they lie.
template<class Word>
struct PlaneWords
{
    const Word *alive;
    Word *nextAlive; ///< as the kernel has left it
    const Word *further;
    size_t furtherStride; ///< from one plane to the next
    Word *nextFurther;
    size_t nextStride;
    size_t count; ///< a multiple of any vector
};

/// A dying cell cannot be born. Its age goes up by one, and after the last age back to 0.
template<class Word>
void stepAges(const CompiledRule &rule, const PlaneWords<Word> words)
{
    const hn::ScalableTag<Word> d;
    const int bits = rule.planeCount() - 1;
    const int lastAge = rule.lastAge();
    for (size_t i = 0; i < words.count; i += hn::Lanes(d)) {
        auto isDying = hn::Zero(d);
        auto isLast = hn::Not(isDying);
        for (int bit = 0; bit < bits; ++bit) {
            const auto age = hn::LoadU(d, words.further + bit * words.furtherStride + i);
            isDying = hn::Or(isDying, age);
            isLast = (lastAge >> bit & 1) != 0 ? hn::And(isLast, age) : isLast;
        }
        const auto lives = hn::LoadU(d, words.nextAlive + i);
        hn::StoreU(hn::AndNot(isDying, lives), d, words.nextAlive + i);
        auto carry = hn::Or(isDying, hn::AndNot(lives, hn::LoadU(d, words.alive + i)));
        for (int bit = 0; bit < bits; ++bit) {
            const auto age = hn::LoadU(d, words.further + bit * words.furtherStride + i);
            hn::StoreU(hn::AndNot(isLast, hn::Xor(age, carry)), d, words.nextFurther + bit * words.nextStride + i);
            carry = hn::And(carry, age);
        }
    }
}

/// At death 1 becomes 2, and 3 and 5 become 4. At birth 4 becomes 3, and the others 1.
template<class Word>
void stepHistory(const CompiledRule &rule, const PlaneWords<Word> words)
{
    const hn::ScalableTag<Word> d;
    const bool hasMarks = rule.planeCount() > 2;
    for (size_t i = 0; i < words.count; i += hn::Lanes(d)) {
        const auto before = hn::LoadU(d, words.alive + i);
        const auto after = hn::LoadU(d, words.nextAlive + i);
        const auto twos = hn::LoadU(d, words.further + i);
        const auto fours = hasMarks ? hn::LoadU(d, words.further + words.furtherStride + i) : hn::Zero(d);
        const auto changes = hn::Xor(before, after);
        const auto dies = hn::AndNot(after, before);
        const auto isMarked = hn::Or(twos, fours);
        const auto newTwos = hn::Or(hn::AndNot(isMarked, dies), hn::And(hn::AndNot(before, after), fours));
        hn::StoreU(hn::Or(hn::AndNot(changes, twos), newTwos), d, words.nextFurther + i);
        if (hasMarks)
            hn::StoreU(hn::Or(hn::AndNot(changes, fours), hn::And(dies, isMarked)), d,
                       words.nextFurther + words.nextStride + i);
    }
}

/// Completes a step of the kernel, for a rule that has further planes.
template<class Word>
HWY_NOINLINE void stepFurtherPlanes(const CompiledRule &rule, const PlaneWords<Word> &words)
{
    rule.lastAge() > 0 ? stepAges(rule, words) : stepHistory(rule, words);
}

/// Calls `Loop::run(kernels, job)` with the fastest kernels for the rule: two, which take turns from the first.
template<class Loop, class Job>
void runWithKernels(const CompiledRule &rule, bool isOdd, const Job &job)
{
    constexpr Counts highLife{0b1001000, 0b1100};
    constexpr Counts dayAndNight{0b111001000, 0b111011000};
    const RuleStep &first = rule.step(isOdd);
    const RuleStep &second = rule.step(!isOdd);
    const auto is = [&](Counts counts) { return first.counts == counts && !rule.alternates(); };
    if (first.neighbourhood != Neighbourhood::Moore || !first.exceptions.empty())
        Loop::run(std::array{GeneralKernel(first), GeneralKernel(second)}, job);
    else if (is(Counts()))
        Loop::run(std::array<ConwayKernel, 2>(), job);
    else if (is(highLife))
        Loop::run(std::array<CountingKernel<FixedTerms<highLife>>, 2>(), job);
    else if (is(dayAndNight))
        Loop::run(std::array<CountingKernel<FixedTerms<dayAndNight>>, 2>(), job);
    else
        Loop::run(std::array<CountingKernel<AnyTerms>, 2>{{{{first.polynomial}}, {{second.polynomial}}}}, job);
}

} // namespace stonecell::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
