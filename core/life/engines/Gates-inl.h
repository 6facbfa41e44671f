// Logic on whole vectors, which takes one instruction for any gate of three inputs where there is AVX-512.
//
// Highway compiles each -inl.h file once for each instruction set, hence the unusual include guard.

#if defined(STONECELL_GATES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef STONECELL_GATES_INL_H
#undef STONECELL_GATES_INL_H
#else
#define STONECELL_GATES_INL_H
#endif

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace stonecell::life::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3

constexpr bool hasTernaryLogic = true;

/// For inputs a, b and c, the output is bit 4a + 2b + c of the table.
template<unsigned table, class V>
HWY_INLINE V gate(V a, V b, V c)
{
    return V{_mm512_ternarylogic_epi64(a.raw, b.raw, c.raw, table)};
}

#else

constexpr bool hasTernaryLogic = false;

template<unsigned table, class V, class... Rest>
HWY_INLINE V gate(V first, Rest... rest)
{
    constexpr unsigned half = 1 << sizeof...(Rest);
    constexpr unsigned always = (1 << half) - 1;
    constexpr unsigned ifClear = table & always;
    constexpr unsigned ifSet = table >> half;
    if constexpr (sizeof...(Rest) == 0) {
        const V unlessClear = ifClear == ifSet ? hn::Xor(first, first) : first;
        return ifClear ? hn::Not(unlessClear) : unlessClear;
    } else if constexpr (ifClear == ifSet) {
        return gate<ifClear>(rest...);
    } else if constexpr (ifClear == 0) {
        return hn::And(first, gate<ifSet>(rest...));
    } else if constexpr (ifSet == 0) {
        return hn::AndNot(first, gate<ifClear>(rest...));
    } else if constexpr (ifSet == always) {
        return hn::Or(first, gate<ifClear>(rest...));
    } else {
        constexpr unsigned difference = ifClear ^ ifSet;
        return hn::Xor(gate<ifClear>(rest...), hn::And(first, gate<difference>(rest...)));
    }
}

#endif

/// The low bit of the sum of three.
template<class V>
HWY_INLINE V parity(V a, V b, V c)
{
    if constexpr (hasTernaryLogic)
        return gate<0x96>(a, b, c);
    else
        return hn::Xor(hn::Xor(a, b), c);
}

/// The high bit. Spelt so, it shares a gate with the low one.
template<class V>
HWY_INLINE V majority(V a, V b, V c)
{
    if constexpr (hasTernaryLogic)
        return gate<0xe8>(a, b, c);
    else
        return hn::Or(hn::And(a, b), hn::And(hn::Xor(a, b), c));
}

} // namespace stonecell::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
