#pragma once

#include "core/go/BoardEditing.h"

#include <functional>

// A rectangle of stones and markup, lifted from a board so that it can be put down elsewhere. It is a Diagram with open
// edges, and so can travel as SGF.

namespace stonecell::go {

/// The stones that stand in the area, and the markup that is shown there.
Diagram copyRegion(const Cursor &cursor, QRect area);
void clearRegion(Cursor &cursor, QRect area);
/// Puts down the region's stones and markup. Its empty points change nothing, and what falls off the board is left out.
void pasteRegion(Cursor &cursor, const Diagram &region, QPoint topLeft);

/// Such as turnBoard() and swapColors(), which so serve a region too.
using RecordEdit = std::function<void(GameTree &)>;
/// The region after that edit, which may give it another size.
Diagram edited(const Diagram &region, const RecordEdit &edit);

} // namespace stonecell::go
