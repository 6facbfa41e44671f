#pragma once

#include "core/backgammon/Diagram.h"

// A backgammon diagram in words.

namespace stonecell::backgammon {

/// The whole diagram in words, for screen readers.
QString describe(const Diagram &diagram);

/// What happens next: "White to play 6-2".
QString actionOf(const Diagram &diagram);
/// "Match to 7", or "Money game" with its rules.
QString stakesOf(const Position &position);
/// "single", "gammon" or "backgammon"
QString resignationName(int points);

} // namespace stonecell::backgammon
