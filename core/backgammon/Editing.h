#pragma once

#include "core/backgammon/Diagram.h"

// Edits of a diagram. Numbers are the acting player's own, and a failure changes nothing.

namespace stonecell::backgammon {

/// Brings a stack up to the height, as far as the tray has chequers. The other player's there go to their tray.
Result<void> raiseStack(Diagram &diagram, Player player, int number, int height);

/// Moves a chequer any distance either way. It sends a blot to the bar, and cannot land on a made point.
Result<void> moveChequer(Diagram &diagram, Move move);

/// Adds an arrow. Drawn again it is removed, unless a double lets another chequer follow.
Result<void> toggleArrow(Diagram &diagram, Move arrow);

/// Makes the moves that the arrows show, and passes the turn.
Result<void> playArrows(Diagram &diagram);

} // namespace stonecell::backgammon
