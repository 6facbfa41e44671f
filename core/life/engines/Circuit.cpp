// Makes a circuit for a rule. CircuitKernel.cpp runs it.

#include "core/life/engines/Circuit.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

namespace stonecell::life {
namespace {

/// Some of the 512 cases of a cell and its neighbours. A signal is the cases in which it is set.
using Cases = std::bitset<512>;

/// What a signal has to be. It may be anything in the other cases.
struct Goal
{
    Goal within(const Cases &cases) const { return {set & cases, clear & cases}; }
    bool isConstant() const { return set.none() || clear.none(); }
    size_t size() const { return (set | clear).count(); }

    /// The bits that it would take to tell its cases apart.
    double entropy() const
    {
        const auto term = [](size_t count) { return count == 0 ? 0 : double(count) * std::log2(count); };
        return term(size()) - term(set.count()) - term(clear.count());
    }

    Cases set;
    Cases clear;
};

/// Designs greedily from the output back. Where no one gate meets a goal, either two signals settle a good share of its
/// cases and leave a smaller goal, or one signal chooses between two goals.
class Designer
{
public:
    Designer(const TwoStateRule &rule, double goodShare);

    /// Here each gate has a wire of its own.
    const std::vector<Circuit::Gate> &gates() const { return m_gates; }

private:
    using Inputs = std::array<quint16, 3>;

    Cases where(quint16 signal, bool isSet) const { return isSet ? m_signals[signal] : ~m_signals[signal]; }
    std::vector<quint16> candidates() const;
    quint16 signalFor(const Goal &goal);
    Inputs inputsFor(const Goal &goal);
    std::optional<Inputs> existingInputsFor(const Goal &goal) const;
    quint16 addGate(Inputs inputs, const Goal &goal);

    double m_goodShare;
    std::vector<Cases> m_signals = std::vector<Cases>(Circuit::InputCount);
    std::vector<Circuit::Gate> m_gates;
};

Designer::Designer(const TwoStateRule &rule, double goodShare) : m_goodShare(goodShare)
{
    Cases lives;
    for (unsigned cells = 0; cells < lives.size(); ++cells) {
        const unsigned inputs = cells | std::popcount(cells & unsigned(rule.neighbourhood())) << Circuit::Ones;
        for (int input = 0; input < Circuit::InputCount; ++input)
            m_signals[input][cells] = inputs >> input & 1;
        lives[cells] = rule.livesOn(cells >> Circuit::Cell, Neighbours(cells));
    }
    addGate(inputsFor({lives, ~lives}), {lives, ~lives});
}

/// The inputs and the latest gates. Searching all would take too long to load a rule.
std::vector<quint16> Designer::candidates() const
{
    constexpr size_t latest = 4;
    std::vector<quint16> near;
    for (size_t signal = 0; signal < m_signals.size(); ++signal) {
        if (signal < Circuit::InputCount || signal + latest >= m_signals.size())
            near.push_back(quint16(signal));
    }
    return near;
}

/// It may be the goal's opposite, which the gate that reads it allows for.
quint16 Designer::signalFor(const Goal &goal)
{
    for (size_t signal = 0; signal < m_signals.size(); ++signal) {
        if (goal.within(m_signals[signal]).isConstant() && goal.within(~m_signals[signal]).isConstant())
            return quint16(signal);
    }
    return addGate(inputsFor(goal), goal);
}

Designer::Inputs Designer::inputsFor(const Goal &goal)
{
    if (const std::optional<Inputs> inputs = existingInputsFor(goal))
        return *inputs;

    const std::vector<quint16> near = candidates();
    Inputs pair{};
    Goal leastLeft = goal;
    size_t leastSize = goal.size();
    for (auto a = near.begin(); a != near.end(); ++a) {
        for (auto b = near.begin(); b != a; ++b) {
            Cases open;
            for (int values = 0; values < 4; ++values) {
                if (const Cases part = where(*a, values & 1) & where(*b, values & 2); !goal.within(part).isConstant())
                    open |= part;
            }
            if (const Goal left = goal.within(open); !open.all() && left.size() < leastSize) {
                pair = {*a, *b};
                leastLeft = left;
                leastSize = left.size();
            }
        }
    }
    if (double(leastSize) <= (1 - m_goodShare) * double(goal.size()))
        return {pair[0], pair[1], signalFor(leastLeft)};

    const quint16 chooser = std::ranges::min(near, {}, [&](quint16 signal) {
        const Goal yes = goal.within(where(signal, true));
        const Goal no = goal.within(where(signal, false));
        return yes.size() == 0 || no.size() == 0 ? HUGE_VAL : yes.entropy() + no.entropy();
    });
    return {chooser, signalFor(goal.within(where(chooser, true))), signalFor(goal.within(where(chooser, false)))};
}

std::optional<Designer::Inputs> Designer::existingInputsFor(const Goal &goal) const
{
    const std::vector<quint16> near = candidates();
    for (auto a = near.begin(); a != near.end(); ++a) {
        for (auto b = near.begin(); b != a; ++b) {
            std::array<Goal, 4> parts;
            for (int values = 0; values < 4; ++values)
                parts[values] = goal.within(where(*a, values & 1) & where(*b, values & 2));
            const auto c = std::find_if(near.begin(), b, [&](quint16 signal) {
                return std::ranges::all_of(parts, [&](const Goal &part) {
                    return part.within(m_signals[signal]).isConstant() && part.within(~m_signals[signal]).isConstant();
                });
            });
            if (c != b)
                return Inputs{*a, *b, *c};
        }
    }
    return std::nullopt;
}

quint16 Designer::addGate(Inputs inputs, const Goal &goal)
{
    std::ranges::sort(inputs, std::greater());
    Circuit::Gate gate{.inputs = inputs, .output = quint16(m_signals.size())};
    Cases output;
    for (int values = 0; values < 8; ++values) {
        const Cases part = where(inputs[0], values & 4) & where(inputs[1], values & 2) & where(inputs[2], values & 1);
        if ((part & goal.set).any()) {
            gate.table |= 1 << values;
            output |= part;
        }
    }
    // Never the last gate, as nothing is born of nothing.
    if (gate.table % 2 == 1) {
        gate.table = ~gate.table;
        output.flip();
    }
    if (!Circuit::Gate::isUsed(gate.table)) {
        gate.table = Circuit::Gate::swapped(gate.table);
        std::swap(gate.inputs[1], gate.inputs[2]);
    }
    m_signals.push_back(output);
    m_gates.push_back(gate);
    return gate.output;
}

/// A wire that has been read for the last time is used again, so that all stay in the first-level cache.
Circuit withFewestWires(std::vector<Circuit::Gate> gates)
{
    std::vector<int> readsLeft(Circuit::InputCount + gates.size());
    for (const Circuit::Gate &gate : gates) {
        for (const quint16 signal : gate.inputs)
            ++readsLeft[signal];
    }
    for (size_t i = 1; i < gates.size(); ++i) {
        gates[i].continues = gates[i].inputs[0] == gates[i - 1].output;
        gates[i - 1].isStored = !gates[i].continues || readsLeft[gates[i - 1].output] > 1;
    }
    gates.back().isStored = false;

    int wireCount = Circuit::InputCount;
    std::vector<quint16> wireOf(readsLeft.size());
    std::iota(wireOf.begin(), wireOf.end(), 0);
    std::vector<quint16> spare;
    for (Circuit::Gate &gate : gates) {
        for (quint16 &signal : gate.inputs) {
            if (--readsLeft[signal] == 0)
                spare.push_back(wireOf[signal]);
            signal = wireOf[signal];
        }
        if (spare.empty())
            spare.push_back(quint16(wireCount++));
        gate.output = wireOf[gate.output] = spare.back();
        spare.pop_back();
    }
    return {std::move(gates), wireCount};
}

} // namespace

Circuit Circuit::of(const TwoStateRule &rule)
{
    std::vector<Gate> fewest;
    for (const double goodShare : {0.1, 0.3}) {
        const Designer designer(rule, goodShare);
        if (fewest.empty() || designer.gates().size() < fewest.size())
            fewest = designer.gates();
    }
    return withFewestWires(fewest);
}

} // namespace stonecell::life
