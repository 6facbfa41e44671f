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

RuleStep::RuleStep(const TwoStateRule &rule)
    : counts(rule.usualCounts()), polynomial(counts), neighbourhood(rule.neighbourhood())
{
    const TwoStateRule usual(counts, neighbourhood);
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

bool CompiledRule::canRun(const Pattern &pattern)
{
    const auto *history = pattern.rule.as<History>();
    if (!history)
        return pattern.rule.base() != nullptr;
    return !history->isSuper && (pattern.cells.plane(1) & pattern.cells.plane(2)).isEmpty();
}

CompiledRule::CompiledRule(const Pattern &pattern)
    : m_steps{RuleStep(pattern.rule.base()->forStoredCells(false)),
              RuleStep(pattern.rule.base()->forStoredCells(true))},
      m_alternates(pattern.rule.blinks()),
      m_lastAge(pattern.rule.as<Generations>() ? pattern.rule.stateCount() - 2 : 0),
      m_planeCount(1 + int(std::bit_width(unsigned(m_lastAge))))
{
    // Only marked cells ever need History's third bit.
    const CellPlanes &cells = pattern.cells;
    if (pattern.rule.as<History>())
        m_planeCount = cells.plane(2).isEmpty() && (cells.plane(0) & cells.plane(1)).isEmpty() ? 2 : 3;
}

/// The age is the state less one, which this subtracts from all cells at once.
CellPlanes CompiledRule::encoded(const CellPlanes &cells) const
{
    if (m_lastAge == 0 || cells.planeCount() <= 1)
        return cells;
    QList<CellTree> planes{cells.occupied()};
    CellTree borrow = planes.first();
    for (int bit = 0; bit < cells.planeCount(); ++bit) {
        planes.append(cells.plane(bit) ^ borrow);
        borrow = borrow - cells.plane(bit);
        planes.first() = planes.first() - planes.last();
    }
    return CellPlanes(planes);
}

CellPlanes CompiledRule::decoded(const CellPlanes &planes) const
{
    if (m_lastAge == 0)
        return planes;
    QList<CellTree> bits;
    for (CellTree carry = planes.occupied(); !carry.isEmpty() || bits.size() + 1 < planes.planeCount();) {
        const CellTree age = planes.plane(int(bits.size()) + 1);
        bits.append(age ^ carry);
        carry = carry & age;
    }
    return CellPlanes(bits);
}

} // namespace stonecell::life
