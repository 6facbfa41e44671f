#include "core/life/engines/CompiledRule.h"

#include <bit>

namespace stonecell::life {
namespace {

quint8 input(int index, bool isSet)
{
    return quint8(isSet ? index : index + RuleStep::InputCount);
}

RuleStep::Test testFor(Neighbours neighbours, Neighbours heeded)
{
    const bool namesLive = 2 * std::popcount(neighbours) <= std::popcount(heeded);
    const Neighbours named = namesLive ? neighbours : heeded & ~neighbours;
    RuleStep::Test test{};
    // With fewer than four to name, the last is repeated.
    auto next = test.begin();
    for (int bit = 0; bit < 8; ++bit) {
        if (named >> bit & 1)
            std::fill(next++, test.end(), input(bit, namesLive));
    }
    return test;
}

} // namespace

RuleStep::RuleStep(const Rule &rule)
    : counts(rule.usualCounts()), polynomial(counts), neighbourhood(rule.neighbourhood())
{
    const Rule usual(counts, neighbourhood);
    const auto heeded = Neighbours(neighbourhood);
    // No neighbours and all of them have one arrangement each, and so no exceptions.
    for (int count = 1; count < rule.neighbourCount() && usual != rule; ++count) {
        for (const bool isAlive : {false, true}) {
            Exceptions group{
                {input(Cell, isAlive), input(Ones, count & 1), input(Twos, count & 2), input(Fours, count & 4)}};
            for (unsigned neighbours = 0; neighbours < 256; ++neighbours) {
                if ((neighbours & heeded) == neighbours && std::popcount(neighbours) == count
                    && rule.livesOn(isAlive, neighbours) != usual.livesOn(isAlive, neighbours))
                    group.arrangements.push_back(testFor(neighbours, heeded));
            }
            if (!group.arrangements.empty())
                exceptions.push_back(group);
        }
    }
}

CompiledRule::CompiledRule(const Rule &rule)
    : m_steps{RuleStep(rule.forStoredCells(false)), RuleStep(rule.forStoredCells(true))}, m_alternates(rule.blinks())
{}

} // namespace stonecell::life
