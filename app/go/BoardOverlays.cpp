#include "app/go/BoardOverlays.h"

#include <QPainter>
#include <QPainterPath>

namespace stonecell::go {

BoardOverlays::BoardOverlays(QPainter &painter, const PixelGrid &pixels, const QColor &accent)
    : m_painter(painter), m_pixels(pixels), m_accent(accent)
{
    painter.setRenderHint(QPainter::Antialiasing);
}

QRectF BoardOverlays::boxOf(QRect area) const
{
    return {m_pixels.topLeft(area.topLeft()), area.size() * m_pixels.cellSize()};
}

void BoardOverlays::ring(QPoint point, double size) const
{
    const double radius = size * m_pixels.cellSize() / 2;
    QPainterPath path;
    path.addEllipse(boxOf({point, point}).center(), radius, radius);
    m_painter.strokePath(path, pen(m_accent));
}

void BoardOverlays::cursor(QPoint point) const
{
    const QRectF box = boxOf({point, point});
    QPainterPath path;
    for (const QPointF corner : {box.topLeft(), box.topRight(), box.bottomLeft(), box.bottomRight()}) {
        const QPointF inward = (box.center() - corner) * 0.55;
        path.moveTo(corner + QPointF(inward.x(), 0));
        path.lineTo(corner);
        path.lineTo(corner + QPointF(0, inward.y()));
    }
    m_painter.strokePath(path, pen(Qt::white, 2.4));
    m_painter.strokePath(path, pen(m_accent.darker(130), 1.3));
}

void BoardOverlays::fork(QPoint point, bool isBlack, bool isCurrent) const
{
    const double radius = 0.34 * m_pixels.cellSize();
    QPen outline = pen(m_accent, 0.9);
    if (!isCurrent)
        outline.setDashPattern({0.6, 2});
    m_painter.setPen(outline);
    m_painter.setBrush(isBlack ? QColor(0, 0, 0, 0xa0) : QColor(0xff, 0xff, 0xff, 0xd0));
    m_painter.drawEllipse(boxOf({point, point}).center(), radius, radius);
}

void BoardOverlays::printedArea(QRect area) const
{
    QPen outline = pen(m_accent, 0.6);
    outline.setDashPattern({4, 4});
    m_painter.setPen(outline);
    m_painter.setBrush(Qt::NoBrush);
    m_painter.drawRect(boxOf(area));
}

void BoardOverlays::selection(QRect area) const
{
    QColor tint = m_accent;
    tint.setAlpha(0x30);
    m_painter.setPen(pen(m_accent));
    m_painter.setBrush(tint);
    m_painter.drawRect(boxOf(area));
}

void BoardOverlays::line(QPoint from, QPoint to) const
{
    m_painter.setPen(pen(m_accent, 1.5));
    m_painter.drawLine(boxOf({from, from}).center(), boxOf({to, to}).center());
}

void BoardOverlays::shadeOutside(QRect area, QRect board) const
{
    QPainterPath outside;
    outside.addRect(boxOf(board));
    outside.addRect(boxOf(area));
    m_painter.fillPath(outside, QColor(0, 0, 0, 0x70));
    m_painter.setPen(pen(m_accent));
    m_painter.setBrush(Qt::NoBrush);
    m_painter.drawRect(boxOf(area));
}

QPen BoardOverlays::pen(const QColor &color, double weight) const
{
    return {color, weight * std::max(1.5, m_pixels.cellSize() / 14.0), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

} // namespace stonecell::go
