#pragma once

#include "app/paint/Booklet.h"

// Where each figure and line of a page goes on paper.

namespace stonecell {

/// Flows a page onto sheets, at most so many figures to each; with 0, as many as suit it. The boards are sized so that
/// this many fit, and long commentary runs on and pushes figures to later sheets. Folds start a sheet of their own.
/// With a size for the cells, fewer figures share a sheet if they must, and only a board too large for a sheet is
/// smaller.
QList<Booklet::Sheet> layOutSheets(const Page &page, QSizeF paper, int figuresPerSheet, int cellMillimetres = 0);

} // namespace stonecell
