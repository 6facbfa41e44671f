#pragma once

#include "core/base/Diagnostic.h"
#include "core/go/Figures.h"

// The ways to cut a line of play into figures.

namespace stonecell::go {

/// The record's own figures, which FG starts; without any, the whole line. Where the trail leaves the main line, the
/// diagrams of its variation begin.
QList<NodeRange> ownFigures(const Trail &trail);

/// The diagrams of a variation that runs from an index to the end.
QList<NodeRange> variationFigures(const Trail &trail, qsizetype first);

/// The one of ownFigures() that holds the trail's chosen node.
NodeRange currentFigure(const Trail &trail);

QList<NodeRange> figuresOfLength(const Trail &trail, int moves);

/// One figure of the moves from `first` to `last`, counted from 1. It stops short where the line does.
Result<NodeRange> figureOfMoves(const Trail &trail, int first, int last);

/// The unnumbered position after so many moves.
Result<NodeRange> positionAfter(const Trail &trail, int moves);

} // namespace stonecell::go
