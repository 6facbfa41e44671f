#include "app/life/CellPainter.h"

#include "app/paint/ScenePainter.h"
#include "app/paint/ShapePainter.h"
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

const QImage &CellPainter::paint(const Pattern &pattern, const Viewport &viewport, const Theme &theme, const Ages &ages)
{
    const int pixels = int(viewport.tilePixels());
    const bool hasShapes = pixels >= Viewport::smallestSprite;
    prepareSprites(pattern.rule, theme, pixels);
    if (m_image.size() != viewport.size())
        m_image = QImage(viewport.size(), QImage::Format_RGB32);
    if (viewport.shift() > 0 || (pixels == 1 && !m_hasStates))
        paintDensity(pattern, viewport);
    else if (viewport.isHexagonal() && pixels > Viewport::smallestSprite)
        paintHexagons(looksOf(pattern.cells, viewport, ages), viewport);
    else
        paintSprites(looksOf(pattern.cells, viewport, hasShapes ? ages : Ages()), viewport);
    return m_image;
}

void CellPainter::setShowsGrid(bool shows)
{
    m_showsGrid = shows;
    m_sprites.clear();
}

Raster CellPainter::looksOf(const CellPlanes &cells, const Viewport &viewport, const Ages &ages) const
{
    const auto rasterOf = [&](int bit) {
        return Raster(cells.plane(bit), viewport.firstTile(), 0, viewport.tileCount());
    };
    Raster looks = rasterOf(0);
    for (quint8 &look : looks.shades)
        look &= m_hasStates ? 1 : Young;
    for (int bit = 1; bit < cells.planeCount(); ++bit)
        std::ranges::transform(looks.shades, rasterOf(bit).shades, looks.shades.begin(),
                               [bit](quint8 look, quint8 shade) { return look | (shade & 1 << bit); });

    const std::optional<Point> first = m_hasStates || ages.isFresh() ? std::nullopt : toNear(viewport.firstTile());
    for (int y = 0; y < looks.size.height() && first; ++y) {
        for (int x = 0; x < looks.size.width(); ++x) {
            if (quint8 &look = looks.row(y)[x]; look != Dead) {
                const int age = ages.at(*first + Point{x, y});
                look = Newborn + (age > 0) + (age >= Ages::old);
            }
        }
    }
    return looks;
}

void CellPainter::prepareSprites(const Rule &rule, const Theme &theme, int pixels)
{
    if (!m_sprites.isEmpty() && m_themeSerial == theme.serial && m_sprites.first().width() == pixels && m_rule == rule)
        return;
    m_themeSerial = theme.serial;
    m_rule = rule;
    const QList<Color> colors = rule.colors();
    m_hasStates = !colors.isEmpty();
    const int looks = m_hasStates ? rule.stateCount() : Old + 1;

    // Away from the board's rim, so that its corners and padding play no part.
    constexpr int columns = 16;
    const auto placeOf = [](int look) { return QPoint(1 + look % columns * 2, 1 + look / columns * 2); };
    Element board = elementsOf({}, {{2 * std::min(looks, columns) + 1, placeOf(looks - 1).y() + 2}, rule}, pixels);
    board.children.resize(m_showsGrid ? 1 : 0);
    for (int look = 1; look < looks; ++look) {
        board.children.push_back(m_hasStates ? cellsOfState(State(look), {placeOf(look)}, colors)
                                             : cellOfAge(std::array{0, 1, Ages::old}[look - 1], placeOf(look)));
    }
    Scene scene = layOut(board, theme.sheet);
    scene.background.image = nullptr; // The field has no edges to stretch it between.

    const PixelGrid grid(scene, pixels);
    const QImage page = onWhite(ScenePainter(pixels).render(scene));
    m_sprites.clear();
    for (int look = 0; look < looks; ++look)
        m_sprites.append(page.copy({grid.topLeft(placeOf(look)), QSize(pixels, pixels)}));
}

/// Each pixel is as strong as its cells are dense. With states, life lies over all else, which has one colour.
void CellPainter::paintDensity(const Pattern &pattern, const Viewport &viewport)
{
    const auto rasterOf = [&](const CellTree &cells) {
        return Raster(cells, viewport.firstTile(), viewport.shift(), viewport.tileCount());
    };
    const auto shadesOf = [](QRgb from, QRgb to) {
        std::array<QRgb, 256> colors{};
        for (int shade = 0; shade < 256; ++shade)
            colors[shade] = blend(from, to, shade);
        return colors;
    };
    const CellPlanes cells =
        pattern.cells.planeCount() > 1 ? pattern.cells.within(viewport.visibleArea()) : pattern.cells;
    const CellTree occupied = cells.occupied();
    const bool isMixed = cells.planeCount() > 1;
    const State usual = pattern.rule.as<WireWorld>() ? 3 : pattern.rule.as<VonNeumann>() ? 9 : 2;
    const std::array<QRgb, 256> colors = shadesOf(deadColor().rgb(), (isMixed ? colorOf(usual) : liveColor()).rgb());
    const Raster all = rasterOf(occupied);
    const auto life = [&] {
        return pattern.rule.as<History>() ? cells.plane(0) : occupied - (cells ^ occupied).occupied();
    };
    const std::optional<Raster> living = isMixed ? std::optional(rasterOf(life())) : std::nullopt;

    const QPoint hidden = viewport.hiddenPixels().toPoint();
    const QRgb live = liveColor().rgb();
    const int width = m_image.width();
    for (int y = 0; y < m_image.height(); ++y) {
        const int row = y + hidden.y();
        const int first = std::max(0, hidden.x() + viewport.slantOf(row));
        QRgb *line = lineOf(m_image, y);
        std::ranges::transform(std::span(all.row(row) + first, width), line,
                               [&colors](quint8 shade) { return colors[shade]; });
        for (int x = 0; x < width && living; ++x) {
            if (const quint8 shade = living->row(row)[first + x])
                line[x] = blend(line[x], live, shade);
        }
    }
}

void CellPainter::paintSprites(const Raster &looks, const Viewport &viewport)
{
    const int pixels = m_sprites.first().width();
    const QPoint hidden = viewport.hiddenPixels().toPoint();
    // With a spare tile first, for a row that slants to the right.
    std::vector<QRgb> wide(size_t(looks.size.width() + 1) * pixels, deadColor().rgb());
    std::vector<const QRgb *> lines(m_sprites.size());
    for (int y = 0; y < m_image.height(); ++y) {
        const int row = (y + hidden.y()) / pixels;
        const int within = (y + hidden.y()) % pixels;
        std::ranges::transform(std::as_const(m_sprites), lines.begin(),
                               [within](const QImage &sprite) { return lineOf(sprite, within); });
        for (int tile = 0; tile < looks.size.width(); ++tile) {
            const QRgb *line = lines[looks.row(row)[tile]];
            QRgb *to = wide.data() + (tile + 1) * pixels;
            for (int x = 0; x < pixels; ++x)
                to[x] = line[x];
        }
        std::copy_n(wide.data() + pixels + hidden.x() + viewport.slantOf(row), m_image.width(), lineOf(m_image, y));
    }
}

/// It reaches a sixth of a cell into the rows above and below.
QImage CellPainter::hexagonOf(const QColor &color) const
{
    const int side = m_sprites.first().width();
    QImage image = transparentImage({side, 3 * side});
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(side / 2.0, 1.5 * side);
    const double across = side / 2.0 - 0.5;
    const double down = across * 2 / 3;
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(
        QPolygonF({{0, -2 * down}, {across, -down}, {across, down}, {0, 2 * down}, {-across, down}, {-across, -down}}));
    return image;
}

/// The grid is what shows between the hexagons of the dead cells.
void CellPainter::paintHexagons(const Raster &looks, const Viewport &viewport)
{
    const int side = m_sprites.first().width();
    const QColor gridColor = m_sprites.first().pixelColor(0, side / 2);
    const bool hasGrid = gridColor != deadColor();
    m_image.fill(gridColor);
    QHash<int, QImage> hexagons;
    QPainter painter(&m_image);
    for (int y = 0; y < looks.size.height(); ++y) {
        const QPoint first = QPoint(-viewport.slantOf(y), (y - 1) * side) - viewport.hiddenPixels().toPoint();
        for (int x = -1; x < looks.size.width(); ++x) {
            const int look = x < 0 ? int(Dead) : looks.row(y)[x];
            if (look == Dead && !hasGrid)
                continue;
            if (!hexagons.contains(look))
                hexagons.insert(look, hexagonOf(colorOf(look)));
            painter.drawImage(first + QPoint(x * side, 0), hexagons[look]);
        }
    }
}

} // namespace stonecell::life
