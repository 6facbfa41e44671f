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
    /// A small stone where a line goes on. That of the current line has a solid ring.
    void fork(QPoint point, bool isBlack, bool isCurrent) const;
    /// A dashed frame around the part that is published.
    void printedArea(QRect area) const;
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
