#include "core/life/engines/Circuit.h"

#include "core/life/engines/Targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/life/engines/CircuitKernel.cpp"
#include <hwy/foreach_target.h>

#include "core/life/engines/Gates-inl.h"

HWY_BEFORE_NAMESPACE();
namespace stonecell::life::HWY_NAMESPACE {

template<unsigned table>
void runGate(const uint64_t *a, const uint64_t *b, const uint64_t *c, uint64_t *output, size_t words)
{
    const hn::ScalableTag<uint64_t> d;
    constexpr size_t together = 4;
    static_assert(Circuit::blockWords % (together * hn::MaxLanes(d)) == 0);
    for (size_t first = 0; first < words; first += together * hn::Lanes(d)) {
        for (size_t i = first; i != first + together * hn::Lanes(d); i += hn::Lanes(d))
            hn::Store(gate<table>(hn::Load(d, a + i), hn::Load(d, b + i), hn::Load(d, c + i)), d, output + i);
    }
}

template<unsigned... table>
constexpr auto gateLoops(std::integer_sequence<unsigned, table...>)
{
    return std::array{&runGate<table>...};
}

void runCircuit(const Circuit &circuit, uint64_t *wires, size_t words)
{
    static constexpr auto loops = gateLoops(std::make_integer_sequence<unsigned, 256>());
    const auto block = [wires](size_t wire) { return wires + wire * Circuit::blockWords; };
    for (const auto &[table, inputs, output] : circuit.gates)
        loops[table](block(inputs[0]), block(inputs[1]), block(inputs[2]), block(output), words);
}

} // namespace stonecell::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace stonecell::life {

HWY_EXPORT(runCircuit);

void Circuit::run(quint64 *wires, size_t words) const
{
    HWY_DYNAMIC_DISPATCH(runCircuit)(*this, reinterpret_cast<uint64_t *>(wires), words);
}

} // namespace stonecell::life
#endif
