#pragma once

#include "core/page/PostPage.h"

// A page as running text, for paper and for books, where nothing moves or unfolds.

namespace stonecell {

/// A heading of this level is the label of the figures or the table beneath it.
constexpr int labelLevel = 7;
constexpr int deepestInContents = 3;
constexpr QStringView answersAnchor = u"~answers"; // No author's anchor has a tilde.

/// The `number` of each diagram and stone is the index of one figure, and a diagram may hold words for beneath it.
/// Commentary and tables have become text, and what was folded away is a last chapter, to which each question has a
/// link.
struct PrintedText
{
    TextNode text;
    QList<Figure> figures;
};

/// Of a post, or of any other page that was laid out without controls.
PrintedText printedText(const Page &page);

} // namespace stonecell
