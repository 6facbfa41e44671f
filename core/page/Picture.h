#pragma once

#include "core/language/Language.h"
#include "core/page/Figure.h"
#include "core/scene/Pixels.h"

namespace stonecell {

struct TextLine
{
    QString text;
    TextShape shape;
};

/// A figure as one picture, for formats that have no page around it. The caption and the notes go in a strip beneath
/// the board, on the board's own background, so that they can be read on a page of any colour. All is in pixels.
struct Picture
{
    QSize size;
    BoxShape backdrop;
    QPoint boardOrigin;
    QList<TextLine> lines;
};

Picture composePicture(const Figure &figure, const Language &say = {});

} // namespace stonecell
