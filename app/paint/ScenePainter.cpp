#include "app/paint/ScenePainter.h"

#include "app/paint/ShapePainter.h"

#include <QPainter>

namespace stonecell {
namespace {

QRect extent(const QList<PixelShape> &shapes, int cellSize)
{
    const Overloaded boundsOf{
        [](const BoxShape &shape) { return shape.box; },
        [](const PolygonShape &shape) { return QPolygonF(shape.points).boundingRect(); },
        // The width of text is only estimated, so it gets room to overflow its cell.
        [cellSize](const TextShape &) {
            return QRectF(-cellSize / 2.0, -cellSize / 4.0, 2 * cellSize, 1.5 * cellSize);
        },
    };
    QRectF bounds;
    for (const PixelShape &shape : shapes)
        bounds |= std::visit(boundsOf, shape);
    return bounds.toAlignedRect();
}

QImage transparentImage(QSize size)
{
    QImage image(size.expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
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
    QList<qsizetype> lookOfGlyph;
    for (const Glyph &glyph : scene.glyphs)
        lookOfGlyph.append(lookIndex(glyph));

    const PixelGrid pixels(scene, m_cellSize);
    for (const Placement &placement : scene.placements) {
        Look &look = m_looks[lookOfGlyph[placement.glyph]];
        const QPoint origin = pixels.topLeft(placement.cell);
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

qsizetype ScenePainter::lookIndex(const Glyph &glyph)
{
    const qsizetype index = std::ranges::find(m_looks, glyph.shapes, &Look::shapes) - m_looks.begin();
    if (index == m_looks.size())
        m_looks.append({glyph.shapes, toPixels(glyph, m_cellSize)});
    return index;
}

const ScenePainter::Sprite &ScenePainter::sprite(Look &look, const QString &text) const
{
    Sprite &sprite = look.spriteByText[text];
    if (sprite.image.isNull()) {
        const QRect bounds = extent(look.pixelShapes, m_cellSize);
        sprite = {transparentImage(bounds.size()), bounds.topLeft()};
        QPainter painter(&sprite.image);
        painter.translate(-bounds.topLeft());
        for (const PixelShape &shape : std::as_const(look.pixelShapes))
            paintShape(painter, shape, text);
    }
    return sprite;
}

} // namespace stonecell
