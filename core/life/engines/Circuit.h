#pragma once

#include "core/life/rules/TwoStateRule.h"

#include <vector>

namespace stonecell::life {

/// A rule that does more than count, as logic gates made for it. Every wire carries a block of cells at once.
///
/// The inputs include the count of the neighbours that the rule heeds, which the kernels have for next to nothing.
/// So a Hensel rule with a few letters takes some twenty gates, and an arbitrary MAP rule under two hundred.
struct Circuit
{
    /// The first wires. Those before Cell are the neighbours, clockwise from the north.
    enum Input { Cell = 8, Ones, Twos, Fours, InputCount };
    static constexpr size_t blockWords = 128;

    /// Any function of three wires: for inputs a, b and c, its output is bit 4a + 2b + c of its table.
    struct Gate
    {
        /// The table for the same function if b and c change places.
        static constexpr unsigned swapped(unsigned table)
        {
            return (table & 0x99) | (table & 0x22) << 1 | (table & 0x44) >> 1;
        }
        /// The others differ only so, or are opposites, and need no code of their own.
        static constexpr bool isUsed(unsigned table) { return table % 2 == 0 && table <= swapped(table); }

        quint8 table = 0;
        std::array<quint16, 3> inputs{};
        quint16 output = 0;
        // Storing takes longer than any gate, so what the next gate alone reads stays in registers.
        bool continues = false; ///< Its first input is the output of the gate before.
        bool isStored = true;
    };

    /// The rule must not have B0.
    static Circuit of(const TwoStateRule &rule);

    /// Gives a block of next states, of which at least so many words are right. The wires are blocks, one after the
    /// other.
    void run(quint64 *wires, size_t words, void *states) const;

    std::vector<Gate> gates; ///< The last gives the next state.
    int wireCount = InputCount;
};

} // namespace stonecell::life
