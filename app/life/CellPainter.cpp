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

const QImage &CellPainter::paint(const CellTree &cells, const Viewport &viewport, const Theme &theme, const Ages &ages)
{
    const bool hasSprites = viewport.tilePixels() >= Viewport::smallestSprite;
    prepareSprites(theme, hasSprites ? int(viewport.tilePixels()) : 1);
    if (m_image.size() != viewport.size())
        m_image = QImage(viewport.size(), QImage::Format_RGB32);
    Raster raster(cells, viewport.firstTile(), viewport.shift(), viewport.tileCount());
    if (hasSprites) {
        turnShadesToLooks(raster, viewport, ages);
        paintSprites(raster, viewport);
    } else {
        paintShades(raster, viewport);
    }
    return m_image;
}

void CellPainter::setShowsGrid(bool shows)
{
    m_showsGrid = shows;
    m_sprites = {};
}

void CellPainter::turnShadesToLooks(Raster &raster, const Viewport &viewport, const Ages &ages)
{
    const std::optional<Point> first = ages.isFresh() ? std::nullopt : toNear(viewport.firstTile());
    for (int y = 0; y < raster.size.height(); ++y) {
        quint8 *tiles = raster.row(y);
        for (int x = 0; x < raster.size.width(); ++x) {
            if (tiles[x] == 0)
                continue;
            const int age = first ? ages.at(*first + Point{x, y}) : 1;
            tiles[x] = Newborn + (age > 0) + (age >= Ages::old);
        }
    }
}

void CellPainter::prepareSprites(const Theme &theme, int pixels)
{
    if (m_themeSerial == theme.serial && m_sprites[Dead].width() == pixels)
        return;
    m_themeSerial = theme.serial;

    // Away from the board's rim, so that its corners and padding play no part.
    const auto placeOf = [](Look look) { return QPoint(1 + 2 * look, 1); };
    Element board = elementsOf({}, {9, 3}, pixels);
    board.children.resize(m_showsGrid ? 1 : 0);
    for (const auto &[look, age] : {std::pair<Look, int>{Newborn, 0}, {Young, 1}, {Old, Ages::old}})
        board.children.push_back(cellOfAge(age, placeOf(look)));
    Scene scene = layOut(board, theme.sheet);
    scene.background.image = nullptr; // The field has no edges to stretch it between.
    const PixelGrid grid(scene, pixels);

    QImage page(grid.size(), QImage::Format_RGB32);
    page.fill(Qt::white); // what a reader sees behind a board that has no background
    QPainter(&page).drawImage(0, 0, ScenePainter(pixels).render(scene));
    for (const Look look : {Dead, Newborn, Young, Old})
        m_sprites[look] = page.copy({grid.topLeft(placeOf(look)), QSize(pixels, pixels)});
    for (int shade = 0; shade < 256; ++shade)
        m_colorOfShade[shade] = blend(m_sprites[Dead].pixel(0, 0), m_sprites[Young].pixel(0, 0), shade);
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
    const int pixels = m_sprites[Dead].width();
    const QPoint hidden = viewport.hiddenPixels().toPoint();
    std::vector<QRgb> wide(size_t(raster.size.width()) * pixels);
    for (int y = 0; y < m_image.height(); ++y) {
        const quint8 *looks = raster.row((y + hidden.y()) / pixels);
        const int within = (y + hidden.y()) % pixels;
        std::array<const QRgb *, 4> lines{};
        std::ranges::transform(m_sprites, lines.begin(),
                               [within](const QImage &sprite) { return lineOf(sprite, within); });
        for (int tile = 0; tile < raster.size.width(); ++tile)
            std::copy_n(lines[looks[tile]], pixels, wide.data() + tile * pixels);
        std::copy_n(wide.data() + hidden.x(), m_image.width(), lineOf(m_image, y));
    }
}

} // namespace stonecell::life
