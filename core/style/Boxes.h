#pragma once

#include "core/style/Element.h"
#include "core/style/Style.h"

// The layout of a tree of boxes. Lengths are in cells, from the board's top left.

namespace stonecell {

/// The box that the board gave the element, or else its parent's, with whatever the sheet says instead.
QRectF boxOf(const Element &element, const Style &style, const QRectF &parentBox, int cellSize);

struct Piece
{
    QPointF position;
    QList<Shape> shapes;
    QString text;
};

/// All that the element itself draws, lowest first: each copy in its stack, and then its words.
QList<Piece> piecesOf(const Element &element, const Style &style, const QRectF &box, const QRectF &parentBox,
                      int cellSize);

/// Whether `color` takes the place of `background`.
bool isFilledByColor(const Motif &motif, const Style &style);

} // namespace stonecell
