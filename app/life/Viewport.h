#pragma once

#include "core/life/BigInt.h"

#include <QPolygonF>
#include <QRectF>

#include <cmath>

namespace stonecell::life {

/// Which cells a view shows, in device pixels. Its place is a whole number of any size and a fraction, so it is exact
/// anywhere on the plane.
///
/// A tile is what one square of the picture stands for: zoomed in, one cell; zoomed out, a square of cells that takes
/// one pixel. Tiles are always whole pixels, since uneven ones would make a regular pattern shimmer.
///
/// On a hexagonal field, each row lies half a cell to the left of the one above.
class Viewport
{
public:
    /// From this size on, tiles are drawn in the theme's shapes.
    static constexpr int smallestSprite = 4;

    double tilePixels() const { return m_tilePixels; }
    /// A tile is 2^shift cells wide.
    int shift() const { return m_shift; }
    bool isHexagonal() const { return m_slant > 0; }
    /// How far a row is moved to the left, in pixels. It is counted from that of the first tile.
    int slantOf(int row) const { return qRound(m_slant * ((row + 0.5) * m_tilePixels - hiddenPixels().y())); }
    QSize size() const { return m_size; }

    const BigPoint &firstTile() const { return m_firstTile; }
    /// How much of the first tile lies beyond the top left, in pixels.
    QPointF hiddenPixels() const;
    QSize tileCount() const;

    BigPoint cellAt(QPointF pixel) const;
    /// The cell's top left. Far outside the view, the result is only somewhere outside it.
    QPointF pixelOf(const BigPoint &cell) const;
    /// The outline of as much of the area as is near the view.
    QPolygonF outlineOf(const BigRect &area) const;
    QRectF pixelsOf(const BigRect &area) const;
    BigRect visibleArea() const;

    void setHexagonal(bool isHexagonal) { m_slant = isHexagonal ? 0.5 : 0; }
    /// The middle stays where it is.
    void resize(QSize size);
    /// Moves the picture.
    void pan(QPointF pixels);
    /// Magnifies by 2^doublings, and keeps what is under the anchor in place.
    void zoom(double doublings, QPointF anchor);
    void zoomTo(double cellPixels)
    {
        zoom(std::log2(cellPixels) - m_zoom, QPointF(m_size.width(), m_size.height()) / 2);
    }
    void centreOn(const BigRect &area);
    void fit(const BigRect &area, double largestCellPixels);

private:
    void setZoom(double zoom);

    QSize m_size{1, 1};
    double m_zoom = 0; ///< the logarithm of the pixels in a cell, before they are rounded
    double m_tilePixels = 1;
    int m_shift = 0;
    double m_slant = 0;
    BigPoint m_firstTile;
    QPointF m_hiddenShare; ///< of the first tile
};

} // namespace stonecell::life
