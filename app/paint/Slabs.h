#pragma once

#include "app/paint/Booklet.h"

// Running text is first set as one long column of slabs, and then cut into sheets.

namespace stonecell {

/// A strip that is never cut, such as a line or a board. Its ink lies where it will across the sheet, and down from 0.
struct Slab
{
    Booklet::Sheet ink;
    double height = 0;
    double gap = 0;      ///< above it, unless it opens a sheet
    double overhang = 0; ///< of a figure, beside the slabs that follow
    double inset = 0;    ///< by which such a figure has pushed it to the right
    double width = 0;    ///< that it fills
    int figures = 0;
    bool keepsWithNext = false;
    bool opensSheet = false;
    std::shared_ptr<const Slab> header; ///< of its table, to repeat if it opens a sheet

    /// Takes the other's ink, so far down.
    void add(const Slab &other, double top);
};

using Slabs = QList<Slab>;

/// One beneath another, as one.
Slab stacked(const Slabs &slabs);

/// Columns that stand side by side: as one slab, or line by line if they pass a height.
Slabs sideBySide(const QList<Slabs> &columns, double tallest);

/// Each sheet is filled between the two heights, with at most so many figures unless that is 0 or they stand abreast.
QList<Booklet::Sheet> cutIntoSheets(const Slabs &slabs, double top, double bottom, int figuresPerSheet);

} // namespace stonecell
