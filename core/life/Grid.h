#pragma once

#include "core/base/Diagnostic.h"
#include "core/life/Geometry.h"

namespace stonecell::life {

/// Where cells can be, and what lies beyond the sides. A side of 0 is unbounded, so that a torus with one such side is
/// a tube, and the default is the whole plane.
struct Grid
{
    enum class Shape { Torus, Plane, KleinBottle, CrossSurface, Sphere };

    qint64 width = 0;
    qint64 height = 0;
    Shape shape = Shape::Torus;
    /// On a torus or a Klein bottle: x is the shift in crossing the top or bottom, and y in crossing a side.
    Point shift;
    /// On a Klein bottle: whether it is the top and bottom that join reversed, and not the sides.
    bool twistsTop = false;

    /// Reads what follows the colon of a rule: "T100,100", "K40*,20", "S30".
    static Result<Grid> parse(const QString &text);

    bool isPlane() const { return width == 0 && height == 0; }
    bool isFinite() const { return width > 0 && height > 0; }
    bool isPlainTorus() const { return shape == Shape::Torus && shift == Point(); }
    /// The cells that exist, centred on the origin.
    Rect area() const;
    /// ":T100,100", or nothing for the plane.
    QString suffix() const;

    /// The cell that is seen at a place just outside the area; none if that is always dead.
    std::optional<Point> seenAt(Point outside) const;

    bool operator==(const Grid &) const = default;
};

} // namespace stonecell::life
