#pragma once

#include "core/go/publish/PageParts.h"

// From the parts of a Go page to its blocks.

namespace stonecell::go {

/// Arranges the parts of a page: each game under its heading, as problems, as an article or as bare figures. A figure's
/// model is its Diagram.
Blocks blocksOf(const QList<PagePart> &parts);

} // namespace stonecell::go
