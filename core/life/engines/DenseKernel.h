#pragma once

#include "core/life/engines/CompiledRule.h"

#include <bit>

// The vector code of DenseEngine.

namespace stonecell::life {

/// How a row of a torus is stored. Cell x is in word `x % words`, at bit `x / words`, so a cell's left and right
/// neighbours are at the same bit of the adjacent words, and the kernel needs no shifts.
///
/// Only the two ends of a row need care. The word before it and the word after it are ghosts: copies of the far end,
/// moved by one bit. A row that does not fill its words also has a ghost cell at x = width, which copies cell 0; what
/// lies beyond that is junk that never reaches a real cell.
struct RowLayout
{
    /// Fits the vectors of the best instruction set that the processor has.
    explicit RowLayout(qint64 cellsInRow);

    void refreshGhosts(quint64 *row) const
    {
        if (ghostMask == 0) {
            row[-1] = std::rotl(row[words - 1], 1);
            row[words] = std::rotr(row[0], 1);
            return;
        }
        const quint64 firstCell = row[0] & 1;
        row[ghostWord] ^= (row[ghostWord] ^ -firstCell) & ghostMask;
        row[-1] = row[words - 1] << 1 | (row[lastWord] >> lastBit & 1);
        row[words] = row[0] >> 1 | firstCell << 63;
    }

    qint64 width;
    qint64 words;
    qint64 stride; ///< from one row to the next, ghosts included
    qint64 lastWord;
    int lastBit;
    qint64 ghostWord;
    quint64 ghostMask; ///< 0 if the row fills its words
};

/// Some rows of every plane.
struct RowBlock
{
    quint64 *first = nullptr;
    size_t planeStride = 0; ///< in words, from a row to the same of the next plane
};

/// Each generation has a row fewer at the top and at the bottom than the one before.
struct RowsToStep
{
    const CompiledRule *rule;
    RowLayout layout;
    RowBlock source;
    RowBlock target;
    std::array<RowBlock, 2> between; ///< as large as the source, which may be the first of them
    qint64 count;                    ///< of the source's rows
    int generations;
};

/// Writes the later generation of the rows, with their ghosts.
void stepRows(bool isOdd, const RowsToStep &rows);

} // namespace stonecell::life
