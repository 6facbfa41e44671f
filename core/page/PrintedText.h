#pragma once

#include "core/page/PostPage.h"

// A page as running text, for paper and for books, where nothing moves or unfolds.

namespace stonecell {

/// The `number` of each diagram and stone is the index of one figure. Commentary and tables have become text, and what
/// was folded away is a last chapter, to which each question has a link.
struct PrintedText
{
    TextNode text;
    QList<Figure> figures;
};

/// Of a post, or of any other page that was laid out without controls.
PrintedText printedText(const Page &page);

} // namespace stonecell
