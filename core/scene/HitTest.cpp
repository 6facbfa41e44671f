#include "core/scene/HitTest.h"

#include "core/scene/Pixels.h"

namespace stonecell {
namespace {

/// So that a hairline can be pointed at.
constexpr double reach = 0.1;

QRectF boundsOf(const Shape &shape, const QString &text)
{
    const Overloaded bounds{
        [](const BoxShape &box) { return box.box; },
        [](const LatticeShape &lattice) { return QRectF(QPointF(), lattice.cells); },
        [](const LineShape &line) {
            return QRectF(line.line.p1(), line.line.p2()).adjusted(-reach, -reach, reach, reach);
        },
        [](const PolygonShape &polygon) {
            const auto [left, right] = std::ranges::minmax(polygon.points, {}, &QPointF::x);
            const auto [top, bottom] = std::ranges::minmax(polygon.points, {}, &QPointF::y);
            return QRectF(QPointF(left.x(), top.y()), QPointF(right.x(), bottom.y()));
        },
        [&text](const TextShape &setting) {
            const QSizeF size(textWidth(text) * setting.font.size, 0.75 * setting.font.size);
            return QRectF(setting.anchor - QPointF(size.width() * setting.lead(), size.height()), size);
        },
    };
    return std::visit(bounds, shape);
}

bool encloses(const QList<QPointF> &points, QPointF position)
{
    bool isInside = false;
    for (qsizetype i = 0; i < points.size(); ++i) {
        const QLineF side(points[i], points[(i + 1) % points.size()]);
        if ((side.y1() > position.y()) != (side.y2() > position.y()))
            isInside ^= position.x() < side.pointAt((position.y() - side.y1()) / side.dy()).x();
    }
    return isInside;
}

} // namespace

std::optional<Hit> hitAt(const Scene &scene, QPointF position)
{
    for (auto placement = scene.placements.rbegin(); placement != scene.placements.rend(); ++placement) {
        const QPointF origin = placement->position.value_or(placement->cell);
        for (const Shape &shape : scene.glyphs[placement->glyph].shapes) {
            const QRectF bounds = boundsOf(shape, placement->text).translated(origin);
            // Within a cell the bounds are near enough, but those of a slanting arrow cover much else.
            const auto *polygon = placement->floats ? std::get_if<PolygonShape>(&shape) : nullptr;
            if (bounds.contains(position) && (!polygon || encloses(polygon->points, position - origin)))
                return Hit{placement->source, bounds};
        }
    }
    return std::nullopt;
}

} // namespace stonecell
