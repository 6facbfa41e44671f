#pragma once

#include "core/style/Style.h"

// From a computed style to shapes. All take the theme's cell size, in which a sheet's plain numbers are measured.

namespace stonecell {

/// The element's own body within a box: its `shape`, with its background, image, border and shadow.
QList<Shape> bodyShapes(const Style &style, const QRectF &box, int cellSize);

/// The same centred in one cell, and of the style's `size`: a stone, a dot or a mark.
QList<Shape> bodyShapes(const Style &style, int cellSize);

/// The band within the sides of a triangle.
QList<QPointF> triangleOutline(const QList<QPointF> &corners, double width);

/// A level or upright line within one cell, less the `gap` around the cell's centre.
QList<Shape> gridLineShapes(const Style &style, QLineF line, int cellSize);

/// A line at any angle, with an arrowhead if the style has one.
QList<Shape> connectorShapes(const Style &style, QLineF line, int cellSize);

/// A line around every cell of an area.
QList<Shape> latticeShapes(const Style &style, QSize cells, int cellSize);

/// Text centred in one cell, and shrunk until the font is no larger than so many cells.
TextShape textShape(const Style &style, double largest, int cellSize);

} // namespace stonecell
