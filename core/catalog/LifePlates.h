#pragma once

#include "core/catalog/Content.h"
#include "core/life/Pattern.h"

namespace stonecell {

/// The pattern as the options ask for it: a still, a strip of generations, a loop or a player.
Result<Publication> lifePublication(const life::Pattern &pattern, const Options &options);

} // namespace stonecell
