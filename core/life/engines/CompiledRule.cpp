#include "core/life/engines/CompiledRule.h"

#include <bit>

namespace stonecell::life {
namespace {

/// A circuit takes milliseconds to make, and a census or the window makes engine after engine for one rule.
std::shared_ptr<const Circuit> circuitFor(const TwoStateRule &rule)
{
    using Made = std::pair<TwoStateRule, std::shared_ptr<const Circuit>>;
    thread_local std::array<Made, 2> latest; // A rule with B0 has two.
    if (!latest[0].second || latest[0].first != rule) {
        std::swap(latest[0], latest[1]);
        if (!latest[0].second || latest[0].first != rule)
            latest[0] = {rule, std::make_shared<Circuit>(Circuit::of(rule))};
    }
    return latest[0].second;
}

} // namespace

RuleStep::RuleStep(const TwoStateRule &rule)
    : counts(rule.usualCounts()),
      polynomial(counts),
      neighbourhood(rule.neighbourhood()),
      circuit(rule == TwoStateRule(counts) ? nullptr : circuitFor(rule))
{}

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
