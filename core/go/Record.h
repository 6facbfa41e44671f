#pragma once

#include "core/go/Diagram.h"
#include "core/go/GameTree.h"

// Ways to make a game tree out of something else, so that the editor and the command line have one model.

namespace stonecell::go {

/// A record whose one figure is the diagram. Numbered stones become moves.
GameTree recordOf(const Diagram &diagram);

GameTree standInFor(const UnreadGame &game);

/// The stones that a handicap implies in the records of Asian servers, where the third is at the top left.
/// Empty if there is no customary place for so many on this board.
QList<QPoint> impliedHandicap(int stones, QSize boardSize);

} // namespace stonecell::go
