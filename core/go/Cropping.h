#pragma once

#include "core/go/Diagram.h"

// The views that are chosen for an author.

namespace stonecell::go {

/// The smallest rectangle around the stones and markup; empty if there are none.
QRect boundsOfContent(const Diagram &diagram);

/// Those, a margin around them, and any edge of the board that is then near.
QRect areaAroundContent(const Diagram &diagram);

/// The same for what happens in a variation, with enough around it to tell where on the board that is.
QRect areaAroundAction(QRect action, QRect board);

} // namespace stonecell::go
