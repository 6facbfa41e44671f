#pragma once

#include "core/publish/Content.h"

// From a board to the Markdown of a new post.

namespace stonecell {

/// A commented record gives a block for each figure and variation, with its comments as text. A problem, a replay and
/// any other board stay one block each. The options are those for the format "md", and may all be defaults.
Result<QString> postOf(const Content &board, const Options &chosen, Warnings &warnings, const Job &job = {});

/// Whether it is a record with too many moves for one figure, which its author has not divided.
bool needsFigureBreaks(const Content &board);
constexpr int usualFigureLength = 50;

} // namespace stonecell
