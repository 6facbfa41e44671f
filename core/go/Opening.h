#pragma once

#include "core/go/GameTree.h"

// Where a reader begins in a record.

namespace stonecell::go {

/// Whether the author has said where a problem starts, or has set up a position that is to be solved rather than looked
/// at: its lines are judged, or it forks at once, or it says who is to play.
bool isProblem(const GameTree &tree);

/// The question of a problem, and otherwise the end of the first figure. A whole game that has not been cut into
/// figures opens where a book would end the first.
NodeId openingNode(const GameTree &tree);

} // namespace stonecell::go
