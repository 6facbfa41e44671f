#pragma once

#include "core/life/Geometry.h"
#include "core/life/engines/TileKernel.h"

namespace stonecell::life {

using GroupId = quint32;

/// Four by four tiles, which are made, woken and freed together. So a glider needs a new one only every few hundred
/// generations, and a tile finds most of its neighbours by arithmetic.
struct TileGroup
{
    static constexpr int side = 4;
    static constexpr int size = side * side;

    /// Some of a group's tiles: the one at x and y is bit 8y + x.
    using Members = quint32;
    /// The same for five by five, to take in the neighbours of a phase. In phase 1 the group's own start at (1, 1).
    using Reach = quint64;

    static constexpr int bitOf(int tile) { return tile / side * 8 + tile % side; }
    static constexpr int tileAt(int bit) { return bit / 8 * side + bit % 8; }

    static constexpr Point offsetOf(int phase, int neighbour)
    {
        const int sign = phase == 0 ? 1 : -1;
        return {neighbour % 2 * sign, neighbour / 2 * sign};
    }

    /// Of the neighbours of the tile at a bit.
    static Reach reachOf(int bit, TileSet tiles, int phase)
    {
        static constexpr auto spread = [] {
            std::array<std::array<quint16, 16>, 2> table{};
            for (int set = 0; set < 16; ++set) {
                for (int which = 0; which < 4; ++which) {
                    table[0][set] |= (set >> which & 1) << (which / 2 * 8 + which % 2);
                    table[1][set] |= (set >> which & 1) << (9 - which / 2 * 8 - which % 2);
                }
            }
            return table;
        }();
        return Reach(spread[phase][tiles]) << bit;
    }

    /// Whose tiles they are, by Tile::Neighbour.
    static constexpr std::array<Members, 4> membersIn(Reach reach, int phase)
    {
        constexpr Members all = 0x0f0f0f0f;
        constexpr Members column = 0x01010101;
        constexpr Members row = 0x0f;
        const auto from = [reach](int x, int y) { return Members(reach >> (8 * y + x)); };
        if (phase == 0)
            return {from(0, 0) & all, from(side, 0) & column, from(0, side) & row, from(side, side) & 1};
        return {from(1, 1) & all, (from(0, 1) & column) << bitOf(side - 1), (from(1, 0) & row) << bitOf(size - side),
                (from(0, 0) & 1) << bitOf(size - 1)};
    }

    Tile::Neighbours neighboursOf(int tile, int phase) const
    {
        // For each neighbour, its group's place among the group's own neighbours, and its place in that group.
        static constexpr auto places = [] {
            std::array<std::array<std::array<std::pair<quint8, quint8>, 4>, size>, 2> table{};
            for (int index = 0; index < 2 * size * 4; ++index) {
                const int own = index / 4 % size;
                const Point offset = offsetOf(index / 4 / size, index % 4);
                const auto x = unsigned(own % side + offset.x);
                const auto y = unsigned(own / side + offset.y);
                table[index / 4 / size][own][index % 4] = {(x >= side) + 2 * (y >= side), y % side * side + x % side};
            }
            return table;
        }();
        const auto idOf = [&](int which) {
            const auto [group, place] = places[phase][tile][which];
            return neighbours[phase][group] * size + place;
        };
        return {neighbours[phase][Tile::Itself] * size + tile, idOf(Tile::Beside), idOf(Tile::AboveOrBelow),
                idOf(Tile::Diagonal)};
    }

    /// By phase and Tile::Neighbour. Group 0 is always empty, and stands for any that is absent.
    std::array<std::array<GroupId, 4>, 2> neighbours{};
    Point place;       ///< in groups
    Members awake = 0; ///< for the next visit
    bool isInUse = false;
};

} // namespace stonecell::life
