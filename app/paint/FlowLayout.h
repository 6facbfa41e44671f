#pragma once

#include "app/paint/Booklet.h"

// Where each line and figure of a post goes on paper.

namespace stonecell {

/// One column of running text, with page numbers, and with the answers from a new sheet on. An image that cannot be
/// decoded leaves a gap, and a warning.
QList<Booklet::Sheet> layOutPostSheets(const Page &page, QSizeF paper, const Options &options, Warnings &warnings);

} // namespace stonecell
