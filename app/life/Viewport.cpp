#include "app/life/Viewport.h"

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
    return (m_hiddenShare * m_tilePixels).toPoint();
}

QSize Viewport::tileCount() const
{
    return {int(m_size.width() / m_tilePixels + m_slant * (m_size.height() / m_tilePixels + 4)) + 2,
            int(m_size.height() / m_tilePixels) + 2};
}

BigPoint Viewport::cellAt(QPointF pixel) const
{
    QPointF tiles = (pixel + hiddenPixels()) / m_tilePixels;
    tiles.rx() += slantOf(int(std::floor(tiles.y()))) / m_tilePixels;
    return {(m_firstTile.x + std::floor(tiles.x())) << m_shift, (m_firstTile.y + std::floor(tiles.y())) << m_shift};
}

QPointF Viewport::pixelOf(const BigPoint &cell) const
{
    const QPointF tiles(scaledDown(cell.x - (m_firstTile.x << m_shift), m_shift),
                        scaledDown(cell.y - (m_firstTile.y << m_shift), m_shift));
    const QPointF pixel = tiles * m_tilePixels - hiddenPixels();
    return pixel - QPointF(std::round(m_slant * (pixel.y() + m_tilePixels / 2)), 0);
}

QPolygonF Viewport::outlineOf(const BigRect &area) const
{
    const BigRect near = area & visibleArea().grownBy(BigInt(16) << m_shift);
    if (near.isEmpty())
        return {};
    const QPolygonF corners{{pixelOf(near.topLeft()), pixelOf({near.right, near.top}),
                             pixelOf({near.right, near.bottom}), pixelOf({near.left, near.bottom})}};
    return corners.translated(m_slant * m_tilePixels / 2, 0);
}

QRectF Viewport::pixelsOf(const BigRect &area) const
{
    const QRectF cells(pixelOf(area.topLeft()), pixelOf({area.right, area.bottom}));
    const double lean = m_slant * cells.height();
    return cells.adjusted(std::min(0.0, m_slant * m_tilePixels - lean), 0, lean, 0);
}

BigRect Viewport::visibleArea() const
{
    const BigPoint first = cellAt({-m_slant * m_tilePixels, 0});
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
    const QPointF share = m_hiddenShare - (pixels + QPointF(m_slant * pixels.y(), 0)) / m_tilePixels;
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
    m_tilePixels = shift > 0 ? 1 : std::max(1.0, std::floor(std::exp2(m_zoom) + 1e-6));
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
    double zoom =
        std::min({zoomFor(m_size.width(), area.width() + (isHexagonal() ? BigInt(area.height() / 2) : BigInt())),
                  zoomFor(m_size.height(), area.height()), std::log2(largestCellPixels)});
    zoom = zoom > 0 ? std::log2(std::floor(std::exp2(zoom) + 1e-6)) : std::floor(zoom + 1e-9);
    setZoom(zoom);
    centreOn(area);
}

} // namespace stonecell::life
