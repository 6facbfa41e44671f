#pragma once

#include "core/life/Geometry.h"

#include <QPoint>
#include <QSize>

namespace stonecell::life {

/// Which cells a view shows. It counts in whole device pixels and 64-bit cells, so it is exact anywhere on the plane.
///
/// A tile is what one square of the picture stands for: zoomed in, one cell of several pixels; zoomed out, one pixel
/// of several cells.
class Viewport
{
public:
    int tilePixels() const { return m_tilePixels; }
    /// A tile is 2^shift cells wide.
    int shift() const { return m_shift; }
    QSize size() const { return m_size; }

    Point cellAt(QPoint pixel) const;
    /// The top left of the cell's tile. Far outside the view, the result is only somewhere outside it.
    QPoint pixelOf(Point cell) const;
    Rect visibleArea() const;

    /// The middle stays where it is.
    void resize(QSize size);
    /// Moves the picture.
    void pan(QPoint pixels);
    /// Goes in or out by so many notches, and keeps the cell under the pixel in place.
    void zoom(int notches, QPoint anchor);
    void fit(const Rect &area, int largestCellPixels);

private:
    void place(Point cell, QPoint pixel);

    QSize m_size{1, 1};
    int m_tilePixels = 1;
    int m_shift = 0;
    Point m_firstTile;
    QPoint m_hiddenPixels; ///< of the first tile, beyond the top left
};

} // namespace stonecell::life
