#pragma once

#include "app/go/GoDocument.h"

// What the editor calls the diagrams of variations.

namespace stonecell::go {

/// "Dia. 2", as the article numbers it, or "Left out". Empty unless the node opens such a diagram without a caption.
QString variationTitle(const GoDocument &document, NodeId first);

/// That of the diagram that holds a node.
QString variationTitleAt(const GoDocument &document, NodeId node);

} // namespace stonecell::go
