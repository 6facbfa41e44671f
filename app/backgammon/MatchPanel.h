#pragma once

#include "app/backgammon/BackgammonDocument.h"

namespace stonecell::backgammon {

/// All of a diagram that is not its chequers: its analysis, the turn, the cube, the score, and the words.
QWidget *makeMatchPanel(BackgammonDocument &document);

} // namespace stonecell::backgammon
