#pragma once

#include "core/publish/Options.h"

// The options that can follow the tag of a fenced block.

namespace stonecell {

/// Those that a whole page may give to its diagrams.
QList<Option> lookOptions();

/// Those that are about the block's part in its post, and not about its board: `file=games/one.sgf`, `name=ladder`,
/// `place=row|left|right` and `unnumbered`. Neighbours with place=row stand abreast.
const QList<Option> &placingOptions();

/// All of them, for readOptionWords().
const QList<Option> &blockOptions();

/// Those that are about the board.
GivenOptions withoutPlacing(GivenOptions given);

} // namespace stonecell
