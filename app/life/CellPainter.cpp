#include "app/life/CellPainter.h"

#include "app/paint/ScenePainter.h"
#include "core/life/Elements.h"
#include "core/style/Layout.h"

#include <QPainter>

namespace stonecell::life {
namespace {

QRgb *lineOf(QImage &image, int y)
{
    return reinterpret_cast<QRgb *>(image.scanLine(y));
}

const QRgb *lineOf(const QImage &image, int y)
{
    return reinterpret_cast<const QRgb *>(image.constScanLine(y));
}

QRgb blend(QRgb from, QRgb to, int share)
{
    const auto mix = [share](int one, int other) { return one + (other - one) * share / 255; };
    return qRgb(mix(qRed(from), qRed(to)), mix(qGreen(from), qGreen(to)), mix(qBlue(from), qBlue(to)));
}

} // namespace

const QImage &CellPainter::paint(const Raster &raster, const Viewport &viewport, const Theme &theme)
{
    const bool hasSprites = viewport.tilePixels() >= Viewport::smallestSprite;
    prepareSprites(theme, hasSprites ? int(viewport.tilePixels()) : 1);
    if (m_image.size() != viewport.size())
        m_image = QImage(viewport.size(), QImage::Format_RGB32);
    if (hasSprites)
        paintSprites(raster, viewport);
    else
        paintShades(raster, viewport);
    return m_image;
}

void CellPainter::prepareSprites(const Theme &theme, int pixels)
{
    if (m_themeName == theme.name && m_dead.width() == pixels)
        return;
    m_themeName = theme.name;

    // Away from the board's rim, so that its corners and padding play no part.
    constexpr QPoint dead(1, 1);
    constexpr QPoint live(3, 1);
    Cells one;
    one.set({live.x(), live.y()}, true);
    const Scene scene = layOut(elementsOf(one, {5, 3}, pixels), theme.sheet);
    const PixelGrid grid(scene, pixels);

    QImage page(grid.size(), QImage::Format_RGB32);
    page.fill(Qt::white); // what a reader sees behind a board that has no background
    QPainter(&page).drawImage(0, 0, ScenePainter(pixels).render(scene));
    m_dead = page.copy({grid.topLeft(dead), QSize(pixels, pixels)});
    m_live = page.copy({grid.topLeft(live), QSize(pixels, pixels)});
    for (int shade = 0; shade < 256; ++shade)
        m_colorOfShade[shade] = blend(m_dead.pixel(0, 0), m_live.pixel(0, 0), shade);
}

void CellPainter::paintShades(const Raster &raster, const Viewport &viewport)
{
    const auto tileAt = [&viewport](int pixel, double hidden) { return int((pixel + hidden) / viewport.tilePixels()); };
    const QPointF hidden = viewport.hiddenPixels();
    const int width = m_image.width();
    std::vector<int> columns(width);
    for (int x = 0; x < width; ++x)
        columns[x] = tileAt(x, hidden.x());
    for (int y = 0; y < m_image.height(); ++y) {
        QRgb *line = lineOf(m_image, y);
        if (y > 0 && tileAt(y, hidden.y()) == tileAt(y - 1, hidden.y())) {
            std::copy_n(lineOf(m_image, y - 1), width, line);
            continue;
        }
        const quint8 *shades = raster.row(tileAt(y, hidden.y()));
        for (int x = 0; x < width; ++x)
            line[x] = m_colorOfShade[shades[columns[x]]];
    }
}

void CellPainter::paintSprites(const Raster &raster, const Viewport &viewport)
{
    const int pixels = m_dead.width();
    const QPoint hidden = viewport.hiddenPixels().toPoint();
    std::vector<QRgb> wide(size_t(raster.size.width()) * pixels);
    for (int y = 0; y < m_image.height(); ++y) {
        const quint8 *shades = raster.row((y + hidden.y()) / pixels);
        const int within = (y + hidden.y()) % pixels;
        const std::array lines{lineOf(std::as_const(m_dead), within), lineOf(std::as_const(m_live), within)};
        for (int tile = 0; tile < raster.size.width(); ++tile)
            std::copy_n(lines[shades[tile] != 0], pixels, wide.data() + tile * pixels);
        std::copy_n(wide.data() + hidden.x(), m_image.width(), lineOf(m_image, y));
    }
}

} // namespace stonecell::life
