#pragma once

#include "core/life/Rule.h"

#include <array>

namespace stonecell::life {

/// A rule as an XOR of ANDs of five bits: the cell, and the ones, twos, fours and eights of its neighbour count.
///
/// Term number n is the AND of the bits that are set in n, the cell being the lowest. Its mask is all ones if the rule
/// has the term. A count of eight has no other bit set, so the terms stop at 17.
struct RulePolynomial
{
    constexpr explicit RulePolynomial(Rule rule)
    {
        for (unsigned term = 0; term < masks.size(); ++term) {
            // A term is present if an odd number of its subsets give a live cell.
            unsigned parity = 0;
            for (unsigned subset = 0; subset <= term; ++subset) {
                if ((subset & term) == subset)
                    parity ^= (subset & 1 ? rule.survival : rule.birth) >> (subset >> 1) & 1;
            }
            masks[term] = parity ? ~quint64(0) : 0;
        }
    }

    std::array<quint64, 18> masks{};
};

} // namespace stonecell::life
