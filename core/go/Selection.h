#pragma once

#include "core/go/Figures.h"
#include "core/text/Diagnostic.h"

// The ways to cut a line of play into figures.

namespace stonecell::go {

int countMoves(const GameTree &tree, const Line &line);

/// The record's own figures, which FG starts; without any, the whole line.
QList<Stretch> ownFigures(const GameTree &tree, const Line &line);

QList<Stretch> figuresOfLength(const GameTree &tree, const Line &line, int moves);

/// One figure of the moves from `first` to `last`, counted from 1. It stops short where the line does.
Result<Stretch> figureOfMoves(const GameTree &tree, const Line &line, int first, int last);

/// The unnumbered position after so many moves.
Result<Stretch> positionAfter(const GameTree &tree, const Line &line, int moves);

/// What an editor shows at the end of the line: the figure so far, or the bare position.
Stretch stretchAtEnd(const GameTree &tree, const Line &line, bool isNumbered);

} // namespace stonecell::go
