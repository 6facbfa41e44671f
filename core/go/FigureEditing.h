#pragma once

#include "core/go/Editing.h"

// An author's choices for figures. They are stored as FG, MN, PM and VW, so that other editors see them. The current
// figure is the one of ownFigures() that holds the cursor.

namespace stonecell::go {

/// Whether a figure could start at the current node, and none does.
bool canStartFigure(const Cursor &cursor);
/// The new figure is shown as the one before it was, but has no caption of its own.
void startFigure(Cursor &cursor);

bool canJoinFigure(const Cursor &cursor);
/// Makes the current figure part of the one before.
void joinFigure(Cursor &cursor);

/// Replaces the bare breaks of the main line. One with a caption, a look, a first number or a crop stays as well.
void splitEvery(GameTree &tree, int moves);

FigureSettings figureSettings(const Cursor &cursor);
void setFigureSettings(Cursor &cursor, const FigureSettings &settings);

/// The number of the current figure's first move, if the record sets one.
std::optional<int> firstNumber(const Cursor &cursor);
void setFirstNumber(Cursor &cursor, std::optional<int> number);

/// For the whole game: whether a figure past move 100 leaves out the hundreds.
void setWrapsNumbers(GameTree &tree, bool wraps);

/// Crops the current figure, and leaves the next as it was.
void cropFigure(Cursor &cursor, const Crop &crop);

/// Whether the current figure is a variation with a view of the author's, which is then not cropped to its action.
bool hasCroppedVariation(const Cursor &cursor);
void uncropVariation(Cursor &cursor);

} // namespace stonecell::go
