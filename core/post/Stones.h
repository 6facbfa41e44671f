#pragma once

#include "core/post/Post.h"

// The stones and marks that can stand in a sentence.

namespace stonecell {

/// If the text of a code span is the name of one. It has as yet no place.
std::optional<InlineStone> stoneNamed(const QString &code);

} // namespace stonecell
