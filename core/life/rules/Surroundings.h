#pragma once

#include "core/life/CellPlanes.h"

namespace stonecell::life {

/// A cell and its eight neighbours, on which its next state depends under every rule of range 1.
struct Surroundings
{
    State cell = 0;
    std::array<State, 8> around{}; ///< clockwise from the north, as the bits of Neighbours are
};

/// Where each of those lies.
constexpr std::array<Point, 8> neighbourOffsets{{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

/// A stretch of a neighbourhood within one row, from the cell. Both ends are included.
struct RowSpan
{
    int y = 0;
    int left = 0;
    int right = 0;
};

} // namespace stonecell::life
