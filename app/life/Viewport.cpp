#include "app/life/Viewport.h"

#include <cmath>

namespace stonecell::life {
namespace {

constexpr double largestZoom = 7;
constexpr int fractionBits = 16;

/// The number divided by 2^shift, within bounds that painting can take.
double scaledDown(const BigInt &number, int shift)
{
    constexpr double far = 1 << 20;
    return std::clamp(std::ldexp(toDouble(BigInt(number << fractionBits >> shift)), -fractionBits), -far, far);
}

} // namespace

QPointF Viewport::hiddenPixels() const
{
    const QPointF pixels = m_hiddenShare * m_tilePixels;
    return m_tilePixels == std::floor(m_tilePixels) ? QPointF(pixels.toPoint()) : pixels;
}

QSize Viewport::tileCount() const
{
    return {int(m_size.width() / m_tilePixels) + 2, int(m_size.height() / m_tilePixels) + 2};
}

BigPoint Viewport::cellAt(QPointF pixel) const
{
    const QPointF tiles = (pixel + hiddenPixels()) / m_tilePixels;
    return {(m_firstTile.x + std::floor(tiles.x())) << m_shift, (m_firstTile.y + std::floor(tiles.y())) << m_shift};
}

QPointF Viewport::pixelOf(const BigPoint &cell) const
{
    const QPointF tiles(scaledDown(cell.x - (m_firstTile.x << m_shift), m_shift),
                        scaledDown(cell.y - (m_firstTile.y << m_shift), m_shift));
    return tiles * m_tilePixels - hiddenPixels();
}

BigRect Viewport::visibleArea() const
{
    const BigPoint first = cellAt({});
    const BigPoint beyond = cellAt({m_size.width() - 1 + m_tilePixels, m_size.height() - 1 + m_tilePixels});
    return {first.x, first.y, beyond.x, beyond.y};
}

void Viewport::resize(QSize size)
{
    pan(QPointF(size.width() - m_size.width(), size.height() - m_size.height()) / 2);
    m_size = size;
}

void Viewport::pan(QPointF pixels)
{
    const QPointF share = m_hiddenShare - pixels / m_tilePixels;
    const QPointF tiles(std::floor(share.x()), std::floor(share.y()));
    m_firstTile = m_firstTile + BigPoint{tiles.x(), tiles.y()};
    m_hiddenShare = share - tiles;
}

void Viewport::zoom(double doublings, QPointF anchor)
{
    pan(-anchor);
    setZoom(m_zoom + doublings);
    pan(anchor);
}

/// The top left stays where it is.
void Viewport::setZoom(double zoom)
{
    m_zoom = std::clamp(zoom, -double(limits::lifeBits + 16), largestZoom);
    const int shift = std::max(0, int(std::ceil(-m_zoom - 1e-9)));
    const auto rescale = [&](BigInt &tile, qreal &share) {
        const BigInt fine = ((tile << fractionBits) + std::floor(std::ldexp(share, fractionBits))) << m_shift >> shift;
        tile = fine >> fractionBits;
        share = std::ldexp(lowBits(fine, fractionBits), -fractionBits);
    };
    rescale(m_firstTile.x, m_hiddenShare.rx());
    rescale(m_firstTile.y, m_hiddenShare.ry());
    m_shift = shift;
    m_tilePixels = std::max(1.0, std::exp2(m_zoom + shift));
    if (m_tilePixels >= smallestSprite)
        m_tilePixels = std::floor(m_tilePixels + 1e-6);
}

void Viewport::centreOn(const BigRect &area)
{
    // In half cells.
    const BigPoint middle{area.left + area.right, area.top + area.bottom};
    m_firstTile = {middle.x >> (m_shift + 1), middle.y >> (m_shift + 1)};
    m_hiddenShare = {scaledDown(middle.x - (m_firstTile.x << (m_shift + 1)), m_shift + 1),
                     scaledDown(middle.y - (m_firstTile.y << (m_shift + 1)), m_shift + 1)};
    pan(QPointF(m_size.width(), m_size.height()) / 2);
}

void Viewport::fit(const BigRect &area, double largestCellPixels)
{
    const auto zoomFor = [](int pixels, const BigInt &cells) {
        const int dropped = std::max(0, bitLength(cells) - 32);
        return std::log2(pixels / std::max(1.0, toDouble(cells >> dropped))) - dropped;
    };
    double zoom = std::min(
        {zoomFor(m_size.width(), area.width()), zoomFor(m_size.height(), area.height()), std::log2(largestCellPixels)});
    // Cells of one, two or three whole pixels are all alike, which is worth a smaller picture.
    if (zoom > 0)
        zoom = std::log2(std::floor(std::exp2(zoom) + 1e-6));
    setZoom(zoom);
    centreOn(area);
}

} // namespace stonecell::life
