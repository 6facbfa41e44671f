#pragma once

#include "core/scene/Scene.h"

// Browsers snap boxes and lines to whole pixels. QPainter and SVG get the same geometry from here, so that all agree.

namespace stonecell {

using PixelShape = std::variant<BoxShape, PolygonShape, TextShape>;

/// The glyph in pixels. Lines and lattices have become plain boxes, and shadows soft ellipses.
QList<PixelShape> toPixels(const Glyph &glyph, int cellSize);

/// Where a scene's cells lie in a picture of it.
class PixelGrid
{
public:
    PixelGrid(const Scene &scene, int cellSize);

    int cellSize() const { return m_cellSize; }
    int padding() const { return m_padding; }
    QSize size() const;
    QPoint topLeft(QPoint cell) const;
    QPoint topLeft(const Placement &placement) const;
    QPoint cellAt(QPointF pixel) const;
    /// The same with its fractions.
    QPointF positionAt(QPointF pixel) const;

private:
    QRect m_grid;
    QSizeF m_cells;
    int m_cellSize;
    int m_padding;
};

/// Added to a position before it is rounded, so that a browser's coarser arithmetic settles a tie the same way.
constexpr double roundingBias = 0.01;

/// The board behind all placements, in pixels.
BoxShape backdrop(const Scene &scene, const PixelGrid &pixels);

/// The width of a stroke in pixels.
int strokePixels(double width, int cellSize);

/// An estimate of the text's width in font sizes, since `core` has no fonts to measure.
double textWidth(QStringView text);

} // namespace stonecell
