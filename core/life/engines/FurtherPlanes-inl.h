// The planes after the first, under Generations and History. They have no neighbours, and follow the first cell by
// cell.

#if defined(STONECELL_FURTHER_PLANES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef STONECELL_FURTHER_PLANES_INL_H
#undef STONECELL_FURTHER_PLANES_INL_H
#else
#define STONECELL_FURTHER_PLANES_INL_H
#endif

#include "core/life/engines/CompiledRule.h"
#include "core/life/engines/Gates-inl.h"

HWY_BEFORE_NAMESPACE();
namespace stonecell::life::HWY_NAMESPACE {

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

} // namespace stonecell::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
