#pragma once

#include "core/life/Geometry.h"
#include "core/life/engines/CompiledRule.h"

#include <array>
#include <span>

// The vector code of TileEngine.

namespace stonecell::life {

using TileId = quint32;

/// A square of the plane. TileEngine.h explains its two phases.
struct alignas(64) Tile
{
    static constexpr int side = 24;
    static constexpr int margin = 4; ///< the generations that one visit can do, and the shift between the phases

    /// Row y is at [y % 4][y / 4], so that each group of rows, taken as a vector, lies directly below the one before.
    using Rows = std::array<std::array<quint32, side / 4>, 4>;

    static quint32 &row(Rows &rows, int y) { return rows[y % 4][y / 4]; }
    static quint32 row(const Rows &rows, int y) { return rows[y % 4][y / 4]; }

    enum Neighbour { Beside, AboveOrBelow, Diagonal };

    using Phases = std::array<Rows, 2>;

    Phases cells{};
    /// Whom a visit in each phase reads, and then wakes: east and south in phase 0, west and north in phase 1.
    /// Tile 0 is always empty, and stands for any that is absent.
    std::array<std::array<TileId, 3>, 2> neighbours{};
    Point place; ///< in tiles

    bool isInUse = false;
};

/// A set of tiles: bit n for Tile::Neighbour n, and this one for the tile itself.
using TileSet = quint8;
constexpr TileSet tileItself = 1 << 3;

/// The tiles that will read any of these cells, which a visit in the phase has written.
TileSet readersOf(const Tile::Rows &rows, int phase);

struct TilesToVisit
{
    Tile *tiles = nullptr;
    std::span<const TileId> ids;
    TileSet *toWake = nullptr; ///< receives, for each id, the readers of whatever changed
    int phase = 0;
    int generations = Tile::margin;
    const CompiledRule *rule = nullptr;
    Tile::Phases *further = nullptr; ///< the planes after the first, tile by tile
};

/// Computes the other phase of each tile. Threads can visit different tiles at once.
void visitTiles(const CompiledRule &rule, bool isOdd, const TilesToVisit &visit);

} // namespace stonecell::life
