#pragma once

#include "core/go/GameTree.h"

#include <QHash>

// The variations of a record, as the diagrams of an article.

namespace stonecell::go {

/// The first node of the innermost variation that holds this one; noNode on the main line.
NodeId variationStart(const GameTree &tree, NodeId node);

/// Whether the variation that starts at this node gets no diagram, and nor do those within it.
bool isLeftOut(const GameTree &tree, NodeId start);
void setLeftOut(GameTree &tree, NodeId start, bool isOut);

/// Whether a diagram that starts at the node is known by the author's caption, and so takes no number.
bool hasOwnCaption(const Node &node);

/// What an article of the whole record calls one diagram of a variation.
struct VariationName
{
    int number = 0; ///< 0 if it has the author's caption, or is left out
    bool isLeftOut = false;
};

/// By the node that opens each diagram: the first of a variation, or a later one with FG.
using VariationNames = QHash<NodeId, VariationName>;
VariationNames variationNames(const GameTree &tree);

} // namespace stonecell::go
