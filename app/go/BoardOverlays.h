#pragma once

#include "core/scene/Pixels.h"

#include <QPen>

class QPainter;

namespace stonecell::go {

/// The editor's own signs over a board, which no export has.
class BoardOverlays
{
public:
    BoardOverlays(QPainter &painter, const PixelGrid &pixels, const QColor &accent);

    QRectF boxOf(QRect area) const;
    /// `size` is the diameter, in cells.
    void ring(QPoint point, double size) const;
    /// Four corners, in two colours so that they show on any stone.
    void cursor(QPoint point) const;
    void selection(QRect area) const;
    void line(QPoint from, QPoint to) const;
    /// Darkens the part of the board that lies outside the area.
    void shadeOutside(QRect area, QRect board) const;

private:
    QPen pen(const QColor &color, double weight = 1) const;

    QPainter &m_painter;
    const PixelGrid &m_pixels;
    QColor m_accent;
};

} // namespace stonecell::go
