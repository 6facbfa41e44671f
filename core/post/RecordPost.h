#pragma once

#include "core/publish/Content.h"

// From a board to the Markdown of a new post.

namespace stonecell {

/// A commented record gives a block for each figure and variation, with its comments as text. A problem, a replay and
/// any other board stay one block each. The options are those for the format "md", and may all be defaults.
Result<QString> postOf(const Content &board, const Options &options, Warnings &warnings, const Job &job = {});

} // namespace stonecell
