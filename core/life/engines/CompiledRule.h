#pragma once

#include "core/life/Pattern.h"
#include "core/life/engines/Circuit.h"

namespace stonecell::life {

/// Counts as an XOR of ANDs of five bits: the cell, and the ones, twos, fours and eights of its neighbour count.
///
/// Term number n is the AND of the bits that are set in n, the cell being the lowest. Its mask is all ones if the rule
/// has the term. A count of eight has no other bit set, so the terms stop at 17.
struct RulePolynomial
{
    constexpr explicit RulePolynomial(Counts counts)
    {
        for (unsigned term = 0; term < masks.size(); ++term) {
            // A term is present if an odd number of its subsets give a live cell.
            unsigned parity = 0;
            for (unsigned subset = 0; subset <= term; ++subset) {
                if ((subset & term) == subset)
                    parity ^= (subset & 1 ? counts.survival : counts.birth) >> (subset >> 1) & 1;
            }
            masks[term] = parity ? ~quint64(0) : 0;
        }
    }

    std::array<quint64, 18> masks{};
};

/// One generation of a rule without B0, as the kernels want it.
struct RuleStep
{
    explicit RuleStep(const TwoStateRule &rule);

    Counts counts;
    RulePolynomial polynomial;
    Neighbourhood neighbourhood;
    std::shared_ptr<const Circuit> circuit; ///< in place of the counts, unless the rule only counts eight neighbours
};

/// A rule for the stored cells. Under B0, even and odd generations have different steps.
///
/// The engines keep life in their first plane, which alone has neighbours. Any further planes follow it cell by cell:
/// under History they are the other bits of the state, and under Generations they count a dying cell's age.
class CompiledRule
{
public:
    static constexpr int mostPlanes = 1 + life::mostPlanes;

    /// Not so for the other families, nor for History's boundaries.
    static bool canRun(const Pattern &pattern);
    explicit CompiledRule(const Pattern &pattern);

    int planeCount() const { return m_planeCount; }
    /// The age after which a dying cell is empty; 0 unless the rule is of Generations.
    int lastAge() const { return m_lastAge; }
    /// From states to the engines' planes, and back.
    CellPlanes encoded(const CellPlanes &cells) const;
    CellPlanes decoded(const CellPlanes &planes) const;

    bool alternates() const { return m_alternates; }
    /// The step from an even generation or from an odd one.
    const RuleStep &step(bool isOdd) const { return m_steps[isOdd]; }

private:
    std::array<RuleStep, 2> m_steps;
    bool m_alternates;
    int m_lastAge;
    int m_planeCount;
};

} // namespace stonecell::life
