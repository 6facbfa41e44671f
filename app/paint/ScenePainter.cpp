#include "app/paint/ScenePainter.h"

#include "app/paint/RegionalFonts.h"
#include "app/paint/ShapePainter.h"
#include "core/base/Limits.h"
#include "core/page/Picture.h"

#include <QPainter>

namespace stonecell {
namespace {

QRect extent(const QList<PixelShape> &shapes, const QString &text, int cellSize)
{
    const Overloaded boundsOf{
        [](const BoxShape &shape) { return shape.box; },
        [](const PolygonShape &shape) { return QPolygonF(shape.points).boundingRect(); },
        // The width of text is only estimated, so it gets room to overflow its cell.
        [&](const TextShape &shape) {
            const QSizeF size(textWidth(text) * shape.font.size + 2, 1.3 * shape.font.size);
            return QRectF(-cellSize / 2.0, -cellSize / 4.0, 2 * cellSize, 1.5 * cellSize)
                   | QRectF(shape.anchor - QPointF(size.width() / 2, shape.font.size), size);
        },
    };
    QRectF bounds;
    for (const PixelShape &shape : shapes)
        bounds |= std::visit(boundsOf, shape);
    return bounds.toAlignedRect();
}

} // namespace

QImage ScenePainter::render(const Scene &scene)
{
    const PixelGrid pixels(scene, m_cellSize);
    QImage image = transparentImage(pixels.size());
    QPainter painter(&image);
    paintShape(painter, backdrop(scene, pixels));
    paintPlacements(painter, scene);
    return image;
}

void ScenePainter::paintPlacements(QPainter &painter, const Scene &scene)
{
    constexpr qsizetype mostLooksKept = 256;
    if (m_looks.size() > mostLooksKept)
        m_looks.clear();
    const QList<qsizetype> lookOfGlyph = looksOf(scene);

    const PixelGrid pixels(scene, m_cellSize);
    for (const Placement &placement : scene.placements) {
        Look &look = m_looks[lookOfGlyph[placement.glyph]];
        const QPoint origin = pixels.topLeft(placement);
        if (placement.floats) { // large, and seldom used twice
            painter.translate(origin);
            for (const PixelShape &shape : std::as_const(look.pixelShapes))
                paintShape(painter, shape, placement.text);
            painter.translate(-origin);
        } else {
            const Sprite &cached = sprite(look, placement.text);
            painter.drawImage(origin + cached.offset, cached.image);
        }
    }
}

void ScenePainter::update(QImage &image, const Scene &before, const Scene &after)
{
    // What lies off the grid has no cells to paint around.
    if (before.extent || after.extent
        || std::tie(before.grid, before.padding, before.cornerRadius, before.background)
               != std::tie(after.grid, after.padding, after.cornerRadius, after.background)) {
        image = render(after);
        return;
    }
    const QList<qsizetype> oldLooks = looksOf(before);
    const QList<qsizetype> newLooks = looksOf(after);
    const auto isSame = [&](const Placement &was, const Placement &is) {
        return was.cell == is.cell && oldLooks[was.glyph] == newLooks[is.glyph] && was.text == is.text;
    };
    // What differs lies between a common start and a common end.
    const auto &old = before.placements;
    const auto &now = after.placements;
    const auto start = std::mismatch(old.begin(), old.end(), now.begin(), now.end(), isSame);
    const auto end = std::mismatch(old.rbegin(), std::reverse_iterator(start.first), now.rbegin(),
                                   std::reverse_iterator(start.second), isSame);
    QRect cells;
    for (auto one = start.first; one != end.first.base(); ++one)
        cells |= QRect(one->cell, before.glyphs[one->glyph].size);
    for (auto one = start.second; one != end.second.base(); ++one)
        cells |= QRect(one->cell, after.glyphs[one->glyph].size);
    if (cells.isEmpty())
        return;

    // Shadows and labels reach into the next cell.
    const PixelGrid pixels(after, m_cellSize);
    cells.adjust(-1, -1, 1, 1);
    QPainter painter(&image);
    painter.setClipRect(QRect(pixels.topLeft(cells.topLeft()), cells.size() * m_cellSize));
    painter.setCompositionMode(QPainter::CompositionMode_Clear);
    painter.fillRect(image.rect(), Qt::transparent);
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    paintShape(painter, backdrop(after, pixels));
    paintPlacements(painter, after);
}

QList<qsizetype> ScenePainter::looksOf(const Scene &scene)
{
    QList<qsizetype> looks;
    for (const Glyph &glyph : scene.glyphs) {
        looks.append(std::ranges::find(m_looks, glyph.shapes, &Look::shapes) - m_looks.begin());
        if (looks.last() == m_looks.size())
            m_looks.append({glyph.shapes, toPixels(glyph, m_cellSize)});
    }
    return looks;
}

const ScenePainter::Sprite &ScenePainter::sprite(Look &look, const QString &text) const
{
    Sprite &sprite = look.spriteByText[text];
    if (sprite.image.isNull()) {
        const QRect bounds = extent(look.pixelShapes, text, m_cellSize);
        sprite = {transparentImage(bounds.size()), bounds.topLeft()};
        QPainter painter(&sprite.image);
        painter.translate(-bounds.topLeft());
        for (const PixelShape &shape : std::as_const(look.pixelShapes))
            paintShape(painter, shape, text);
    }
    return sprite;
}

Result<QImage> renderPicture(Figure figure, const Language &say)
{
    figure.scene = withRegionalFonts(figure.scene, say);
    const Picture picture = composePicture(figure, say);
    const QSize size = picture.size;
    QImage image = std::max(size.width(), size.height()) <= limits::pictureSide ? transparentImage(size) : QImage();
    if (image.isNull()) {
        return failure(Tr::tr("the picture would be %1 by %2 pixels, and the limit is %3 a side; use smaller cells")
                           .arg(size.width())
                           .arg(size.height())
                           .arg(limits::pictureSide));
    }
    QPainter painter(&image);
    paintShape(painter, picture.backdrop);
    for (const TextLine &line : picture.lines)
        paintShape(painter, line.shape, line.text);
    painter.translate(picture.boardOrigin);
    ScenePainter(figure.scene.cellSize).paintPlacements(painter, figure.scene);
    painter.end();
    return image;
}

} // namespace stonecell
