#pragma once

#include "core/post/Post.h"
#include "core/post/SourceLines.h"

// From Markdown to the tree of a post.

namespace stonecell {

/// Gives a post that has its front matter and its diagrams its text, stones and references. As yet nothing has an
/// anchor or a place, and the link of each reference is empty, with that reference's index plus 1 as its number.
void readTextTree(Post &post, const QString &source, const SourceLines &lines);

} // namespace stonecell
