#pragma once

#include "core/backgammon/Diagram.h"
#include "core/page/Page.h"
#include "core/publish/Options.h"

// The blocks of a position's page: its figure, perhaps with its analysis, and perhaps as a quiz.

namespace stonecell::backgammon {

Blocks positionBlocks(const Diagram &diagram, const Options &options, const Language &say);

/// The question, and a fold with the arrows and the analysis.
Blocks quizBlocks(const Diagram &diagram, const Options &options, const Language &say);

/// Without all that would give the answer away.
Diagram questionOf(Diagram diagram);

} // namespace stonecell::backgammon
