#include "app/life/Viewport.h"

namespace stonecell::life {
namespace {

constexpr int largestTile = 160;
constexpr int largestShift = 48; ///< A screen of such tiles still lies within 64 bits.

} // namespace

Point Viewport::cellAt(QPoint pixel) const
{
    const QPoint from = pixel + m_hiddenPixels;
    return {(m_firstTile.x + floorDivide(from.x(), m_tilePixels)) << m_shift,
            (m_firstTile.y + floorDivide(from.y(), m_tilePixels)) << m_shift};
}

QPoint Viewport::pixelOf(Point cell) const
{
    const auto pixels = [this](qint64 tiles) {
        return int(std::clamp<qint64>(tiles, -(1 << 20), 1 << 20)) * m_tilePixels;
    };
    return QPoint(pixels((cell.x >> m_shift) - m_firstTile.x), pixels((cell.y >> m_shift) - m_firstTile.y))
           - m_hiddenPixels;
}

Rect Viewport::visibleArea() const
{
    const Point first = cellAt({});
    const Point beyond = cellAt({m_size.width() - 1 + m_tilePixels, m_size.height() - 1 + m_tilePixels});
    return {first.x, first.y, beyond.x, beyond.y};
}

void Viewport::resize(QSize size)
{
    pan({size.width() / 2 - m_size.width() / 2, size.height() / 2 - m_size.height() / 2});
    m_size = size;
}

void Viewport::pan(QPoint pixels)
{
    const QPoint hidden = m_hiddenPixels - pixels;
    const QPoint tiles(int(floorDivide(hidden.x(), m_tilePixels)), int(floorDivide(hidden.y(), m_tilePixels)));
    const qint64 far = limits::lifeCoordinate >> m_shift;
    m_firstTile = {std::clamp(m_firstTile.x + tiles.x(), -far, far), std::clamp(m_firstTile.y + tiles.y(), -far, far)};
    m_hiddenPixels = hidden - tiles * m_tilePixels;
}

void Viewport::zoom(int notches, QPoint anchor)
{
    const Point cell = cellAt(anchor);
    const QPointF withinTile = QPointF(anchor - pixelOf(cell)) / m_tilePixels;
    for (; notches > 0; --notches) {
        if (m_shift > 0)
            --m_shift;
        else
            m_tilePixels = std::min(largestTile, m_tilePixels + std::max(1, m_tilePixels / 3));
    }
    for (; notches < 0; ++notches) {
        if (m_tilePixels > 1)
            m_tilePixels -= std::max(1, m_tilePixels / 4);
        else
            m_shift = std::min(largestShift, m_shift + 1);
    }
    place(cell, anchor - QPoint(int(withinTile.x() * m_tilePixels), int(withinTile.y() * m_tilePixels)));
}

void Viewport::fit(const Rect &area, int largestCellPixels)
{
    m_shift = 0;
    while (m_shift < largestShift
           && (area.width() >> m_shift > m_size.width() || area.height() >> m_shift > m_size.height()))
        ++m_shift;
    const qint64 fitting = std::min(m_size.width() / area.width(), m_size.height() / area.height());
    m_tilePixels = int(std::clamp<qint64>(fitting, 1, largestCellPixels));
    place(area.topLeft(), {int(m_size.width() - (area.width() >> m_shift) * m_tilePixels) / 2,
                           int(m_size.height() - (area.height() >> m_shift) * m_tilePixels) / 2});
}

void Viewport::place(Point cell, QPoint pixel)
{
    m_firstTile = {cell.x >> m_shift, cell.y >> m_shift};
    m_hiddenPixels = {};
    pan(pixel);
}

} // namespace stonecell::life
