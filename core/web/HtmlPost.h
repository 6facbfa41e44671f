#pragma once

#include "core/page/PostPage.h"
#include "core/web/Html.h"

// The text of a post as HTML, with its diagrams live.

namespace stonecell {

class SharedCss;

/// Each diagram has a scope of its own, and they share what CSS they can. The look of the text is not in that.
Html htmlPostText(const PostPage &post, SharedCss &css);

/// Adds the rules that put diagrams abreast or beside their text, and stones in a sentence.
void addPlacingRules(SharedCss &css);

/// In pixels, as wide as the widest figure of a diagram and its caption would like to be.
int widthBesideText(const Page &diagram);

/// One that is a single line, for within a sentence.
Html htmlStone(const Page &stone, SharedCss &css);

} // namespace stonecell
