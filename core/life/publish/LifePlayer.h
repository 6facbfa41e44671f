#pragma once

#include "core/language/Language.h"
#include "core/life/ViewerScript.h"
#include "core/page/Figure.h"

// What the script in resources/player needs to know of a pattern, and what it can take.

namespace stonecell {

bool playerRuns(const life::Rule &rule);

/// What a player's still shows unless the user chooses: all of a modest grid, or the cells with room around them.
life::BigRect playerArea(const life::Pattern &pattern);

/// The JSON that resources/player/setup.mjs describes. `chosenArea` is the first view, if the user has asked for one.
Result<QString> playerData(const life::Pattern &pattern, const life::ViewerScript &script,
                           const std::optional<life::BigRect> &chosenArea);

/// Adds the second frame of a Playable.
Figure withSwatches(Figure still, const life::Rule &rule, std::optional<bool> showsGrid);

/// A sentence for those who cannot see the script's labels, or nothing.
QString labelsInWords(const life::ViewerScript &script, const Language &say);

} // namespace stonecell
