#pragma once

#include "core/life/Pattern.h"

// What resources/player/player.js needs to know of a pattern, and what it can take.

namespace stonecell {

/// The field that a player shows unless the user chooses: all of a modest torus, or the cells with room to move.
life::BigRect playerArea(const life::Pattern &pattern);

Result<QString> playerData(const life::Pattern &pattern, const life::BigRect &area, int stepMilliseconds);

Result<void> checkPlayerPageSize(qsizetype bytes);

} // namespace stonecell
