#pragma once

#include "core/go/Diagram.h"
#include "core/style/Element.h"

// A Go diagram as an element tree.

namespace stonecell::go {

/// The tree that themes style, which docs/themes.md lists. Its cells are the board's own points.
Element elementsOf(const Diagram &diagram);

/// One point without its grid lines: what an editor shows under the pointer.
Element elementsOf(const Intersection &point);

} // namespace stonecell::go
