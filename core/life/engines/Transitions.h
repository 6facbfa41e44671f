#pragma once

#include "core/life/rules/Rule.h"

namespace stonecell::life {

/// A rule of range 1 as a table that fills as it is used. However many states there are, a pattern meets few of the
/// possible surroundings, so the rule itself may be as slow as it likes. One thread can use it.
class Transitions
{
public:
    explicit Transitions(const Rule &rule);

    /// Gives the next state of all but the outer cells of a window. The result has the same width, and starts with the
    /// first inner cell. One byte past the window is read.
    void step(const State *window, int width, int height, State *next);

    /// 8 by 8 cells. A row's first is in its lowest byte.
    using Square = std::array<quint64, 8>;
    /// The middle 4 by 4, after up to two generations.
    std::array<quint32, 4> middleAfter(Square rows, int generations);

private:
    struct Entry
    {
        quint64 neighbours = 0;
        quint32 cellPlusOne = 0; ///< 0 in a free entry
        quint32 next = 0;
    };

    /// Each row has its three cells in its lowest bytes.
    quint32 nextOf(quint64 above, quint64 row, quint64 below);
    size_t homeOf(quint64 neighbours, quint32 cellPlusOne) const;
    quint32 lookFurther(quint64 neighbours, quint32 cellPlusOne);
    template<int side>
    void stepSquare(Square &rows);

    Rule m_rule;
    quint64 m_heeded = 0; ///< of the bytes of Entry::neighbours
    int m_indexBits = 10;
    size_t m_count = 0;
    std::vector<Entry> m_entries;
};

} // namespace stonecell::life
