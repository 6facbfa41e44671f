#pragma once

#include "core/life/Pattern.h"
#include "core/scene/Scene.h"

namespace stonecell {

/// The field that a player shows unless the user chooses: all of a modest torus, or the cells with room to move.
life::BigRect playerArea(const life::Pattern &pattern);

/// The script in resources/player, with this pattern and field as its data.
Result<Applet> lifePlayer(const life::Pattern &pattern, const life::BigRect &area, int stepMilliseconds);

} // namespace stonecell
