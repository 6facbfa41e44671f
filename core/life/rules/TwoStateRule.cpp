#include "core/life/rules/TwoStateRule.h"

#include <bit>

namespace stonecell::life {

TwoStateRule::TwoStateRule(Counts counts, Neighbourhood neighbourhood) : m_neighbourhood(neighbourhood)
{
    for (unsigned neighbours = 0; neighbours < 256; ++neighbours) {
        const int count = std::popcount(neighbours & unsigned(neighbourhood));
        set(false, neighbours, counts.birth >> count & 1);
        set(true, neighbours, counts.survival >> count & 1);
    }
}

int TwoStateRule::neighbourCount() const
{
    return std::popcount(unsigned(m_neighbourhood));
}

Counts TwoStateRule::usualCounts() const
{
    const auto usual = [this](bool isAlive) {
        std::array<int, 9> votes{};
        for (unsigned neighbours = 0; neighbours < 256; ++neighbours)
            votes[std::popcount(neighbours & unsigned(m_neighbourhood))] += livesOn(isAlive, neighbours) ? 1 : -1;
        quint16 mask = 0;
        for (size_t count = 0; count < votes.size(); ++count)
            mask |= (votes[count] > 0) << count;
        return mask;
    };
    return {usual(false), usual(true)};
}

TwoStateRule TwoStateRule::forStoredCells(bool isOddGeneration) const
{
    if (!livesOn(false, 0))
        return *this;
    // A background that survives is alive in every generation. One that does not is alive in the odd ones.
    const bool staysAlive = livesOn(true, 0xff);
    const bool isInvertedBefore = staysAlive || isOddGeneration;
    const bool isInvertedAfter = staysAlive || !isOddGeneration;
    TwoStateRule stored = *this;
    for (unsigned neighbours = 0; neighbours < 256; ++neighbours) {
        for (const bool isAlive : {false, true}) {
            const bool real = livesOn(isAlive != isInvertedBefore, isInvertedBefore ? ~neighbours : neighbours);
            stored.set(isAlive, neighbours, real != isInvertedAfter);
        }
    }
    return stored;
}

} // namespace stonecell::life
