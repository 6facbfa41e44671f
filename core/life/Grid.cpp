#include "core/life/Grid.h"

#include <QRegularExpression>

namespace stonecell::life {
namespace {

constexpr QStringView shapeLetters = u"TPKCS"; // in the order of Grid::Shape

/// Why the grid cannot be, or nothing.
QString faultOf(const Grid &grid, int twists, int shifts)
{
    using enum Grid::Shape;
    if (std::max(grid.width, grid.height) > limits::lifeGridSide)
        return Tr::tr("a side is at most %L1").arg(limits::lifeGridSide);
    if (!grid.isFinite() && grid.shape != Torus && grid.shape != Plane)
        return Tr::tr("only a plane or a torus can have a side of 0");
    if (grid.shape == Sphere && grid.width != grid.height)
        return Tr::tr("a sphere has one size");
    if (twists > (grid.shape == KleinBottle ? 1 : 0))
        return Tr::tr("only one pair of a Klein bottle's sides is marked with *");
    if (shifts > 0 && ((grid.shape != Torus && grid.shape != KleinBottle) || !grid.isFinite()))
        return Tr::tr("only a finite torus or a Klein bottle can be shifted");
    if (shifts > 1)
        return Tr::tr("only one pair of sides can be shifted");
    if (grid.shape == KleinBottle && (grid.twistsTop ? grid.shift.y : grid.shift.x) != 0)
        return Tr::tr("a Klein bottle's shift is on its twisted sides");
    return {};
}

Grid simplified(Grid grid)
{
    if (grid.isPlane())
        return {};
    if (grid.shape == Grid::Shape::KleinBottle) // Every shift comes to the same as 1, or along an odd side as none.
        grid.shift = {grid.shift.x != 0 && grid.width % 2 == 0, grid.shift.y != 0 && grid.height % 2 == 0};
    else if (grid.isFinite())
        grid.shift = {grid.shift.x % grid.width, grid.shift.y % grid.height};
    return grid;
}

} // namespace

Result<Grid> Grid::parse(const QString &text)
{
    static const QRegularExpression form(
        uR"(^([TPKCS])(\d{1,12})(\*?)([-+]\d{1,12})?(?:,(\d{1,12})(\*?)([-+]\d{1,12})?)?$)"_s);
    const QRegularExpressionMatch match = form.match(text.toUpper());
    if (!match.hasMatch())
        return failure(Tr::tr("a grid is T, P, K, C or S with its size, such as T100,100"));
    const auto number = [&match](int group) { return match.capturedView(group).toLongLong(); };
    const auto shape = Shape(shapeLetters.indexOf(match.capturedView(1)));
    const Grid grid{
        number(2), number(match.hasCaptured(5) ? 5 : 2), shape, {number(4), number(7)}, match.capturedLength(3) > 0};
    const QString fault = faultOf(grid, int(text.count(u'*')), (grid.shift.x != 0) + (grid.shift.y != 0));
    if (!fault.isEmpty())
        return failure(fault);
    return simplified(grid);
}

Rect Grid::area() const
{
    constexpr qint64 far = 2 * limits::lifeCoordinate; // further than a pattern can reach
    return {width ? -(width / 2) : -far, height ? -(height / 2) : -far, width ? width - width / 2 : far,
            height ? height - height / 2 : far};
}

QString Grid::suffix() const
{
    if (isPlane())
        return {};
    const auto side = [this](qint64 length, bool isTwisted, qint64 by) {
        return QString::number(length) + (shape == Shape::KleinBottle && isTwisted ? u"*"_s : QString())
               + (by > 0 ? u"+"_s : QString()) + (by != 0 ? QString::number(by) : QString());
    };
    const QString first = u":%1%2"_s.arg(shapeLetters[int(shape)], side(width, twistsTop, shift.x));
    return shape == Shape::Sphere ? first : u"%1,%2"_s.arg(first, side(height, !twistsTop, shift.y));
}

std::optional<Point> Grid::seenAt(Point outside) const
{
    const Point corner{-(width / 2), -(height / 2)};
    auto [x, y] = outside - corner;
    // -1 before the first column or row, and 1 after the last.
    const qint64 across = width ? floorDivide(x, width) : 0;
    const qint64 down = height ? floorDivide(y, height) : 0;
    const Point nearest{x - across, y - down};
    switch (shape) {
    case Shape::Plane:
        return std::nullopt;
    case Shape::Torus:
        x += shift.x * down;
        y += shift.y * across;
        break;
    case Shape::KleinBottle:
        x = twistsTop && down ? width - 1 - shift.x - x : x;
        y = !twistsTop && across ? height - 1 - shift.y - y : y;
        break;
    case Shape::CrossSurface:
        if (across && down)
            return corner + nearest;
        x = down ? width - 1 - x : x;
        y = across ? height - 1 - y : y;
        break;
    case Shape::Sphere:
        return corner + (across && down ? nearest : Point{nearest.y, nearest.x});
    }
    return corner + Point{wrapped(x, width), wrapped(y, height)};
}

} // namespace stonecell::life
