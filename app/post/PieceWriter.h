#pragma once

#include "app/post/PieceText.h"

// From the tree of a post's text, and the pages of its diagrams, to Qt's rich text.

namespace stonecell::post {

void writePiece(PieceText &text, const TextNode &node, const QList<PieceText::Filling> &fillings, int width,
                const QPalette &palette);

} // namespace stonecell::post
