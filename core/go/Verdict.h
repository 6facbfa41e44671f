#pragma once

#include "core/go/Position.h"

// The ways in which collections of problems say that a line is right or wrong.

namespace stonecell::go {

enum class Verdict { None, Right, Wrong };

/// Nobody, if the node has no move.
Stone moverOf(const Node &node);

/// What TE, BM, GB and GW say to a player. They mean the same whoever's problem it is.
Verdict verdictOfMarks(const Node &node, Stone player);

/// What those, WV and the node's words say to the player whose problem it is.
Verdict verdictOf(const Node &node, Stone solver);

/// Without the words in its comment that are meant for a program, such as RIGHT.
Node withoutTokens(Node node);

} // namespace stonecell::go
