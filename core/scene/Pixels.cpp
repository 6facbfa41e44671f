#include "core/scene/Pixels.h"

#include <cmath>

namespace stonecell {
namespace {

double snap(double pixels)
{
    return std::floor(pixels + 0.5);
}

QRectF snapped(const QRectF &box)
{
    return {QPointF(snap(box.left()), snap(box.top())), QPointF(snap(box.right()), snap(box.bottom()))};
}

BoxShape plainBox(const QRectF &box, Color color)
{
    return {.box = box, .fill = {.color = color}};
}

/// A radial gradient that follows the Gaussian edge of a CSS box shadow.
BoxShape softShadow(const QRectF &caster, const Shadow &shadow, int cellSize)
{
    const double blur = shadow.blur * cellSize;
    const QRectF box = caster.translated(shadow.offset * cellSize).adjusted(-blur, -blur, blur, blur);
    const double fade = std::min(1.0, 4 * blur / box.width());
    Fill fill{.kind = Fill::Kind::Radial, .centre = {0.5, 0.5}, .radius = 0.5};
    for (const auto &[along, strength] : {std::pair{0.0, 1.0}, {0.25, 0.84}, {0.75, 0.16}, {1.0, 0.0}})
        fill.stops.append({1 - fade + along * fade, shadow.color.withAlpha(quint8(shadow.color.alpha * strength))});
    return {.box = box, .isEllipse = true, .fill = fill};
}

void addBox(QList<PixelShape> &shapes, BoxShape shape, int cellSize)
{
    // Browsers first cut each inset down to 64ths of a pixel, which decides the cases that lie near a half.
    const auto inset = [cellSize](double cells) { return std::trunc(cells * cellSize * 64 + 1e-6) / 64; };
    const QRectF box = shape.box;
    shape.box =
        snapped(QRectF(0, 0, cellSize, cellSize)
                    .adjusted(inset(box.left()), inset(box.top()), -inset(1 - box.right()), -inset(1 - box.bottom())));
    shape.cornerRadius *= cellSize;
    if (shape.border.isVisible())
        shape.border.width = strokePixels(shape.border.width, cellSize);
    if (const Shadow shadow = std::exchange(shape.shadow, {}); shadow.color.isVisible() && !shape.box.isEmpty())
        shapes.append(softShadow(shape.box, shadow, cellSize));
    shapes.append(shape);
}

BoxShape lineBox(const LineShape &shape, int cellSize)
{
    const double half = strokePixels(shape.stroke.width, cellSize) / 2.0;
    const QRectF box =
        QRectF(shape.line.p1() * cellSize, shape.line.p2() * cellSize).adjusted(-half, -half, half, half);
    return plainBox(snapped(box & QRectF(0, 0, cellSize, cellSize)), shape.stroke.color);
}

void addLattice(QList<PixelShape> &shapes, const LatticeShape &shape, int cellSize)
{
    const int width = strokePixels(shape.stroke.width, cellSize);
    const QSize size = shape.cells * cellSize;
    for (int x = 0; x < size.width(); x += cellSize)
        shapes.append(plainBox(QRectF(x, 0, width, size.height()), shape.stroke.color));
    for (int y = 0; y < size.height(); y += cellSize)
        shapes.append(plainBox(QRectF(0, y, size.width(), width), shape.stroke.color));
}

} // namespace

QList<PixelShape> toPixels(const Glyph &glyph, int cellSize)
{
    QList<PixelShape> shapes;
    const Overloaded add{
        [&](const BoxShape &shape) { addBox(shapes, shape, cellSize); },
        [&](const LineShape &shape) { shapes.append(lineBox(shape, cellSize)); },
        [&](const LatticeShape &shape) { addLattice(shapes, shape, cellSize); },
        [&](PolygonShape shape) {
            for (QPointF &point : shape.points)
                point *= cellSize;
            shapes.append(shape);
        },
        [&](TextShape shape) {
            shape.anchor = {shape.anchor.x() * cellSize, snap(shape.anchor.y() * cellSize)};
            shape.font.size *= cellSize;
            shapes.append(shape);
        },
    };
    for (const Shape &shape : glyph.shapes)
        std::visit(add, shape);
    return shapes;
}

PixelGrid::PixelGrid(const Scene &scene, int cellSize)
    : m_grid(scene.grid), m_cells(scene.size()), m_cellSize(cellSize), m_padding(int(scene.padding * cellSize))
{}

QSize PixelGrid::size() const
{
    return (m_cells * m_cellSize + QSizeF(roundingBias, roundingBias)).toSize() + QSize(2 * m_padding, 2 * m_padding);
}

QPoint PixelGrid::topLeft(QPoint cell) const
{
    return (cell - m_grid.topLeft()) * m_cellSize + QPoint(m_padding, m_padding);
}

QPoint PixelGrid::topLeft(const Placement &placement) const
{
    if (!placement.position)
        return topLeft(placement.cell);
    const QPointF pixel = *placement.position * m_cellSize;
    return {m_padding + int(snap(pixel.x() + roundingBias)), m_padding + int(snap(pixel.y() + roundingBias))};
}

QPoint PixelGrid::cellAt(QPointF pixel) const
{
    const QPointF cells = positionAt(pixel);
    return {int(std::floor(cells.x())), int(std::floor(cells.y()))};
}

QPointF PixelGrid::positionAt(QPointF pixel) const
{
    return m_grid.topLeft() + (pixel - QPointF(m_padding, m_padding)) / m_cellSize;
}

BoxShape backdrop(const Scene &scene, const PixelGrid &pixels)
{
    return {.box = QRectF(QPointF(), pixels.size()),
            .cornerRadius = scene.cornerRadius * pixels.cellSize(),
            .fill = scene.background};
}

int strokePixels(double width, int cellSize)
{
    return std::max(1, int(snap(width * cellSize)));
}

double textWidth(QStringView text)
{
    constexpr double narrow = 0.64; // a digit in DejaVu Sans or Verdana, which are about the widest
    constexpr char16_t firstFullWidth = 0x2e80;
    double width = 0;
    for (const QChar character : text) {
        if (!character.isLowSurrogate() && !character.isMark())
            width += character.unicode() >= firstFullWidth ? 1 : narrow;
    }
    return std::max(width, narrow);
}

} // namespace stonecell
