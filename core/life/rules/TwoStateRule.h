#pragma once

#include <QString>

#include <array>
#include <bitset>
#include <optional>

namespace stonecell::life {

/// Which of a cell's neighbours are alive: one bit each, clockwise from the north.
using Neighbours = quint8;

enum Neighbour : Neighbours { N = 1, NE = 2, E = 4, SE = 8, S = 16, SW = 32, W = 64, NW = 128 };

/// The neighbours that a rule heeds.
enum class Neighbourhood : Neighbours { Moore = 0xff, Hexagonal = 0xff & ~(NE | SW), VonNeumann = N | E | S | W };

/// A rule that only counts: bit n of each mask stands for n live neighbours.
struct Counts
{
    quint16 birth = 1 << 3;
    quint16 survival = 1 << 2 | 1 << 3;

    bool operator==(const Counts &) const = default;
};

/// A two-state rule, as the table of what becomes of a cell for each arrangement of its neighbours. Engines never see
/// how a rule was spelled.
class TwoStateRule
{
public:
    TwoStateRule(Counts counts = {}, Neighbourhood neighbourhood = Neighbourhood::Moore);

    Neighbourhood neighbourhood() const { return m_neighbourhood; }
    int neighbourCount() const;
    bool livesOn(bool isAlive, Neighbours neighbours) const
    {
        return m_table[isAlive][neighbours & Neighbours(m_neighbourhood)];
    }
    void set(bool isAlive, Neighbours neighbours, bool livesOn)
    {
        m_table[isAlive][neighbours & Neighbours(m_neighbourhood)] = livesOn;
    }

    /// The counts at which most arrangements give a live cell.
    Counts usualCounts() const;

    /// With birth on no neighbours (B0), all empty space comes alive. So what is stored is the cells that differ from
    /// that background, as Golly does, and this is the rule that they follow from an even or an odd generation. It
    /// never has B0.
    TwoStateRule forStoredCells(bool isOddGeneration) const;
    /// Under some B0 rules the background blinks, and equal cells in an odd and an even generation are not equal
    /// states.
    bool blinks() const { return forStoredCells(false) != forStoredCells(true); }

    bool operator==(const TwoStateRule &) const = default;

private:
    Neighbourhood m_neighbourhood;
    std::array<std::bitset<256>, 2> m_table;
};

} // namespace stonecell::life
