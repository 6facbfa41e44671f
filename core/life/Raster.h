#pragma once

#include "core/life/CellTree.h"

#include <QSize>

#include <vector>

namespace stonecell::life {

/// A picture of cells at any scale: one byte for each square tile of 2^shift cells a side, row by row.
struct Raster
{
    /// The first tile is counted in tiles from the origin.
    Raster(const CellTree &cells, const BigPoint &firstTile, int shift, QSize tiles);

    quint8 *row(int y) { return shades.data() + size_t(y) * size.width(); }
    const quint8 *row(int y) const { return shades.data() + size_t(y) * size.width(); }

    QSize size;
    /// 0 for an empty tile and 255 for a full one. A single live cell is enough to show plainly.
    std::vector<quint8> shades;
};

} // namespace stonecell::life
