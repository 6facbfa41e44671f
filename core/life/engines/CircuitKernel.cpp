#include "core/life/engines/Circuit.h"

#include "core/life/engines/Targets.h"

#include <span>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/life/engines/CircuitKernel.cpp"
#include <hwy/foreach_target.h>

#include "core/life/engines/Gates-inl.h"

HWY_BEFORE_NAMESPACE();
namespace stonecell::life::HWY_NAMESPACE {

using Words = hn::ScalableTag<uint64_t>;
using Gate = Circuit::Gate;

template<class Places>
struct Gates;

/// Each gate is a function of its own, which ends by calling the next. It hands on its output as arguments, a vector
/// for each place, and eight is as many as stay in registers.
template<size_t... place>
struct Gates<std::index_sequence<place...>>
{
    static constexpr size_t lanes = hn::MaxLanes(Words());
    static constexpr size_t words = sizeof...(place) * lanes;
    static_assert(Circuit::blockWords % words == 0);

    template<size_t>
    using Vector = hn::Vec<Words>;

    static HWY_INLINE void runFrom(const Gate *gate, const Gate *end, uint64_t *wires, uint64_t *states,
                                   Vector<place>... bits)
    {
        static constexpr auto functions = functionsFor(std::make_integer_sequence<unsigned, 256>());
        if (gate != end)
            return functions[gate->table](gate, end, wires, states, bits...);
        (hn::Store(bits, Words(), states + place * lanes), ...);
    }

    template<unsigned table>
    static void run(const Gate *own, const Gate *end, uint64_t *wires, uint64_t *states, Vector<place>... bits)
    {
        const Words d;
        const uint64_t *first = wires + own->inputs[0] * Circuit::blockWords;
        const uint64_t *second = wires + own->inputs[1] * Circuit::blockWords;
        const uint64_t *third = wires + own->inputs[2] * Circuit::blockWords;
        if (!own->continues)
            ((bits = hn::Load(d, first + place * lanes)), ...);
        ((bits = gate<table>(bits, hn::Load(d, second + place * lanes), hn::Load(d, third + place * lanes))), ...);
        if (uint64_t *output = wires + own->output * Circuit::blockWords; own->isStored)
            (hn::Store(bits, d, output + place * lanes), ...);
        runFrom(own + 1, end, wires, states, bits...);
    }

    template<unsigned... table>
    static constexpr auto functionsFor(std::integer_sequence<unsigned, table...>)
    {
        return std::array{&run<(Gate::isUsed(table) ? table : 0)>...};
    }

    static void runAll(std::span<const Gate> gates, uint64_t *wires, size_t count, uint64_t *states)
    {
        for (size_t i = 0; i < count; i += words)
            runFrom(gates.data(), gates.data() + gates.size(), wires + i, states + i,
                    Vector<place>(hn::Zero(Words()))...);
    }
};

void runCircuit(const Circuit &circuit, uint64_t *wires, size_t words, uint64_t *states)
{
    Gates<std::make_index_sequence<8>>::runAll(circuit.gates, wires, words, states);
}

} // namespace stonecell::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace stonecell::life {

HWY_EXPORT(runCircuit);

void Circuit::run(quint64 *wires, size_t words, void *states) const
{
    HWY_DYNAMIC_DISPATCH(runCircuit)(*this, reinterpret_cast<uint64_t *>(wires), words,
                                     static_cast<uint64_t *>(states));
}

} // namespace stonecell::life
#endif
