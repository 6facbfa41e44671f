#pragma once

#include "core/go/Editing.h"

// Edits that reach every node of a record.

namespace stonecell::go {

/// The top left stays in place. Refused if anything in the record would fall off the board.
Result<void> resizeBoard(GameTree &tree, QSize size);

enum class Turn { Clockwise, Anticlockwise, MirrorSides, MirrorTopAndBottom };

void turnBoard(GameTree &tree, Turn turn);

/// Black becomes White in the moves, stones, territory, names and result. Comments stay as they were written.
void swapColors(GameTree &tree);

/// Puts so many stones on the customary points, in place of an earlier handicap. Refused once there are moves.
Result<void> placeHandicap(GameTree &tree, int stones);

/// Some servers store the first move as a handicap of one stone, which leaves every number one too low.
bool hasFirstMoveAsHandicap(const GameTree &tree);
void numberHandicapStone(Cursor &cursor);

} // namespace stonecell::go
