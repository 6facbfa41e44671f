#include "core/style/Look.h"

#include <cmath>
#include <numbers>

namespace stonecell {
namespace {

constexpr QPointF centre(0.5, 0.5);

/// With its corners on a circle.
QList<QPointF> triangle(QPointF middle, double radius, bool pointsDown)
{
    const double halfBase = radius * std::numbers::sqrt3 / 2;
    const double down = pointsDown ? -radius : radius;
    return {middle + QPointF(0, -down), middle + QPointF(halfBase, down / 2), middle + QPointF(-halfBase, down / 2)};
}

QList<QPointF> cross(QPointF middle, double size, double width)
{
    const double notch = width / std::numbers::sqrt2;
    const double reach = size / 2;
    QList<QPointF> arm{{0, -notch}, {reach - notch, -reach}, {reach, notch - reach}};
    QList<QPointF> points;
    for (int quarter = 0; quarter < 4; ++quarter) {
        for (QPointF &point : arm) {
            points.append(middle + point);
            point = {-point.y(), point.x()};
        }
    }
    return points;
}

/// A polygon that runs anticlockwise on the screen, with each side moved outward.
QList<QPointF> grown(const QList<QPointF> &points, double distance)
{
    const auto normal = [&points](qsizetype from) {
        const QLineF side(points[from % points.size()], points[(from + 1) % points.size()]);
        return side.isNull() ? QPointF() : QPointF(-side.dy(), side.dx()) / side.length();
    };
    QList<QPointF> result;
    for (qsizetype i = 0; i < points.size(); ++i) {
        const QPointF before = normal(i + points.size() - 1);
        const QPointF after = normal(i);
        result.append(points[i] + (before + after) * distance / std::max(0.2, 1 + QPointF::dotProduct(before, after)));
    }
    return result;
}

Stroke lineStroke(const Style &style, int cellSize)
{
    return {style.color, style.lineWidth.cells(cellSize)};
}

} // namespace

QList<Shape> bodyShapes(const Style &style, const QRectF &box, int cellSize)
{
    const double size = std::min(box.width(), box.height());
    const Stroke border{style.borderColor.value_or(style.color), style.borderWidth.cells(cellSize)};
    BoxShape image{.box = box, .fill = {.image = style.drawnImage()}, .isUpsideDown = style.isFlipped};
    if (size <= 0)
        return {};

    QList<Shape> shapes;
    if (style.outline == Outline::Triangle) {
        const QList<QPointF> corners = triangle(box.center(), size / 2, style.isFlipped);
        if (style.background.isVisible())
            shapes.append(PolygonShape{corners, style.background.mainColor()});
        if (border.isVisible())
            shapes.append(PolygonShape{triangleOutline(corners, border.width), border.color});
    } else if (style.outline == Outline::Cross) {
        if (border.isVisible())
            shapes.append(PolygonShape{cross(box.center(), size, border.width), border.color});
    } else {
        image.isEllipse = style.outline == Outline::Ellipse;
        image.cornerRadius = std::min(style.borderRadius.cells(cellSize), size / 2);
        BoxShape body{box, image.isEllipse, image.cornerRadius, style.background,
                      border.isVisible() ? border : Stroke{}};
        if (!image.isUpsideDown)
            body.fill.image = std::exchange(image.fill.image, nullptr);
        if (body.isEllipse) {
            body.shadow = {{style.shadow.x.cells(cellSize), style.shadow.y.cells(cellSize)},
                           style.shadow.blur.cells(cellSize),
                           style.shadow.color};
        }
        if (body.fill.isVisible() || border.isVisible())
            shapes.append(body);
    }
    if (image.fill.image)
        shapes.append(image);
    return shapes;
}

QList<Shape> bodyShapes(const Style &style, int cellSize)
{
    const double size = style.size.cells(cellSize);
    return bodyShapes(style, {centre - QPointF(size, size) / 2, QSizeF(size, size)}, cellSize);
}

QList<QPointF> triangleOutline(const QList<QPointF> &corners, double width)
{
    // The inner edge is the same triangle, shrunk towards the centre of its inscribed circle.
    double perimeter = 0;
    QPointF incentre;
    for (int i = 0; i < 3; ++i) {
        const double opposite = QLineF(corners[(i + 1) % 3], corners[(i + 2) % 3]).length();
        perimeter += opposite;
        incentre += opposite * corners[i];
    }
    incentre /= perimeter;
    const QPointF one = corners[1] - corners[0];
    const QPointF other = corners[2] - corners[0];
    const double inradius = std::abs(one.x() * other.y() - one.y() * other.x()) / perimeter;
    const auto inner = [&](int i) { return incentre + (corners[i] - incentre) * std::max(0.0, 1 - width / inradius); };
    // It runs backwards, which leaves it empty under the non-zero rule.
    return {corners[0], corners[1], corners[2], corners[0], inner(0), inner(2), inner(1), inner(0)};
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
    QList<Shape> shapes{PolygonShape{points, stroke.color}};
    if (const Stroke border{style.borderColor.value_or(Color()), style.borderWidth.cells(cellSize)}; border.isVisible())
        shapes.prepend(PolygonShape{grown(points, border.width), border.color});
    return shapes;
}

QList<Shape> latticeShapes(const Style &style, QSize cells, int cellSize)
{
    const Stroke stroke = lineStroke(style, cellSize);
    return stroke.isVisible() ? QList<Shape>{LatticeShape{cells, stroke}} : QList<Shape>{};
}

TextShape textShape(const Style &style, double largest, int cellSize)
{
    const double size = std::min(style.fontSize.cells(cellSize), largest);
    return {centre + QPointF(0, size * style.baseline),
            {style.fontFamilies, size, style.isBold, style.isItalic, style.fontFile.attachment},
            style.textColor.value_or(style.color)};
}

} // namespace stonecell
