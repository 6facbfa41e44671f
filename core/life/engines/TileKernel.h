#pragma once

#include "core/life/engines/CompiledRule.h"

#include <array>
#include <span>

// The vector code of TileEngine.

namespace stonecell::life {

using TileId = quint32;

/// A square of the plane. TileEngine.h explains its two phases.
struct Tile
{
    static constexpr int side = 24;
    static constexpr int margin = 4; ///< the generations that one visit can do, and the shift between the phases

    /// Its cells in one phase and plane, where a window has its first 24 rows. The other words are 0.
    struct alignas(128) Rows
    {
        bool operator==(const Rows &) const = default;

        std::array<quint32, side + 2 * margin> words{};
    };
    using Phases = std::array<Rows, 2>;

    /// The word that holds each row, which depends on the processor's vectors.
    static std::array<quint8, side> rowOrder();

    /// Whom a visit reads, and then wakes: east and south in phase 0, west and north in phase 1.
    enum Neighbour { Itself, Beside, AboveOrBelow, Diagonal };
    using Neighbours = std::array<TileId, 4>;
};

/// Bit n is for Tile::Neighbour n.
using TileSet = quint8;

/// The tiles that will read any of these cells, which a visit in the phase has written.
TileSet readersOf(const Tile::Rows &rows, int phase);

struct TilesToVisit
{
    const CompiledRule *rule = nullptr;
    Tile::Phases *cells = nullptr; ///< plane by plane within each tile
    std::span<const Tile::Neighbours> tiles;
    TileSet *toWake = nullptr; ///< receives, for each tile, the readers of whatever changed
    int phase = 0;
    int generations = Tile::margin;
};

/// Computes the other phase of each tile. Threads can visit different tiles at once.
void visitTiles(bool isOdd, const TilesToVisit &visit);

} // namespace stonecell::life
