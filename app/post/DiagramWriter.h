#pragma once

#include "app/post/Typesetter.h"

// The drawings of a post within its text.

namespace stonecell::post {

/// With its captions and commentary, or else a stand-in or its error. `subject` is as the piece counts them.
void writeDiagram(Typesetter &out, const PieceText::Filling &filling, int subject);

/// A stone or an image, within the paragraph in hand.
void writeInline(Typesetter &out, const DrawingPtr &drawing, int subject, const TextNode &node);

/// Of its first board, if it had all the room that it wants.
int naturalWidth(const DrawingPtr &drawing);

} // namespace stonecell::post
