#include "core/style/Look.h"

#include <cmath>
#include <numbers>

namespace stonecell {
namespace {

constexpr QPointF centre(0.5, 0.5);

/// Point up, with its corners on a circle around the centre.
QList<QPointF> triangle(double radius)
{
    const double halfBase = radius * std::numbers::sqrt3 / 2;
    return {centre + QPointF(0, -radius), centre + QPointF(halfBase, radius / 2),
            centre + QPointF(-halfBase, radius / 2)};
}

/// The inner contour runs backwards, which leaves it empty under the non-zero rule.
QList<QPointF> triangleOutline(double radius, double width)
{
    const QList<QPointF> outer = triangle(radius);
    const QList<QPointF> inner = triangle(std::max(0.0, radius - 2 * width));
    return {outer[0], outer[1], outer[2], outer[0], inner[0], inner[2], inner[1], inner[0]};
}

QList<QPointF> cross(double size, double width)
{
    const double notch = width / std::numbers::sqrt2;
    const double reach = size / 2;
    QList<QPointF> arm{{0, -notch}, {reach - notch, -reach}, {reach, notch - reach}};
    QList<QPointF> points;
    for (int quarter = 0; quarter < 4; ++quarter) {
        for (QPointF &point : arm) {
            points.append(centre + point);
            point = {-point.y(), point.x()};
        }
    }
    return points;
}

Stroke lineStroke(const Style &style, int cellSize)
{
    return {style.color, style.lineWidth.cells(cellSize)};
}

} // namespace

QList<Shape> bodyShapes(const Style &style, int cellSize)
{
    const double size = style.size.cells(cellSize);
    const Stroke border{style.borderColor.value_or(style.color), style.borderWidth.cells(cellSize)};
    if (size <= 0 || (!style.background.isVisible() && !border.isVisible()))
        return {};

    QList<Shape> shapes;
    if (style.outline == Outline::Triangle) {
        if (style.background.isVisible())
            shapes.append(PolygonShape{triangle(size / 2), style.background.mainColor()});
        if (border.isVisible())
            shapes.append(PolygonShape{triangleOutline(size / 2, border.width), border.color});
    } else if (style.outline == Outline::Cross) {
        if (border.isVisible())
            shapes.append(PolygonShape{cross(size, border.width), border.color});
    } else {
        BoxShape shape{.box = {centre - QPointF(size, size) / 2, QSizeF(size, size)},
                       .isEllipse = style.outline == Outline::Ellipse,
                       .cornerRadius = std::min(style.borderRadius.cells(cellSize), size / 2),
                       .fill = style.background,
                       .border = border.isVisible() ? border : Stroke{}};
        if (shape.isEllipse) {
            shape.shadow = {{style.shadow.x.cells(cellSize), style.shadow.y.cells(cellSize)},
                            style.shadow.blur.cells(cellSize),
                            style.shadow.color};
        }
        shapes.append(shape);
    }
    return shapes;
}

QList<Shape> gridLineShapes(const Style &style, QLineF line, int cellSize)
{
    const Stroke stroke = lineStroke(style, cellSize);
    if (!stroke.isVisible())
        return {};
    const double halfGap = style.gap.cells(cellSize) / 2;
    if (halfGap <= 0)
        return {LineShape{line, stroke}};

    QList<Shape> shapes;
    const QPointF along = line.dy() == 0 ? QPointF(halfGap, 0) : QPointF(0, halfGap);
    if (QLineF(line.p1(), centre).length() > halfGap)
        shapes.append(LineShape{{line.p1(), centre - along}, stroke});
    if (QLineF(centre, line.p2()).length() > halfGap)
        shapes.append(LineShape{{centre + along, line.p2()}, stroke});
    return shapes;
}

QList<Shape> connectorShapes(const Style &style, QLineF line, int cellSize)
{
    const Stroke stroke = lineStroke(style, cellSize);
    if (!stroke.isVisible() || line.isNull())
        return {};
    const QPointF along = (line.p2() - line.p1()) / line.length();
    const QPointF across(-along.y(), along.x());
    const double head = std::min(style.arrowSize.cells(cellSize), line.length());
    const QPointF shaft = across * stroke.width / 2;
    const QPointF neck = line.p2() - along * head;

    QList<QPointF> points{line.p1() + shaft, neck + shaft};
    if (head > 0)
        points += {neck + across * head * 0.4, line.p2(), neck - across * head * 0.4};
    points += {neck - shaft, line.p1() - shaft};
    return {PolygonShape{points, stroke.color}};
}

QList<Shape> latticeShapes(const Style &style, QSize cells, int cellSize)
{
    const Stroke stroke = lineStroke(style, cellSize);
    return stroke.isVisible() ? QList<Shape>{LatticeShape{cells, stroke}} : QList<Shape>{};
}

TextShape textShape(const Style &style, double textWidth, int cellSize)
{
    const double size = std::min(style.fontSize.cells(cellSize), style.size.cells(cellSize) / textWidth);
    return {centre + QPointF(0, size * style.baseline),
            {style.fontFamilies, size, style.isBold, style.isItalic},
            style.color};
}

} // namespace stonecell
