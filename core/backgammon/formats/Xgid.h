#pragma once

#include "core/backgammon/Position.h"

// The position identifier of eXtreme Gammon.

namespace stonecell::backgammon {

/// Reads the fields after "XGID=". The location is that of their first character.
Result<Position> readXgid(QStringView text, Location location);

/// With its "XGID=". It has no place for a resignation or the state of the game.
QString xgidOf(const Position &position);

} // namespace stonecell::backgammon
