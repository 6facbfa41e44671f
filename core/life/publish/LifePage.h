#pragma once

#include "core/life/Pattern.h"
#include "core/publish/Content.h"

namespace stonecell {

/// The area of the grid that `--crop X,Y,W,H` names, if the option has that form.
Result<std::optional<life::BigRect>> croppedArea(const life::Pattern &pattern, const Options &options);

/// The pattern as the options ask for it: a still, a strip of generations, a loop or a player. Selected cells are
/// taken out and run alone, while a crop is a window on the whole.
Result<Publication> lifePublication(const life::Pattern &pattern, const Options &options,
                                    const std::optional<life::BigRect> &selection = {});

} // namespace stonecell
