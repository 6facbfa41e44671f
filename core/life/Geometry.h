#pragma once

#include "core/base/Limits.h"

#include <QHashFunctions>

#include <algorithm>
#include <tuple>

// Life's own points and rectangles, since patterns outgrow 32 bits. x grows rightwards, and y downwards.

namespace stonecell::life {

struct Point
{
    qint64 x = 0;
    qint64 y = 0;

    bool operator==(const Point &) const = default;
    /// Reading order.
    auto operator<=>(const Point &other) const { return std::tie(y, x) <=> std::tie(other.y, other.x); }
    Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    Point operator-() const { return {-x, -y}; }
};

inline size_t qHash(Point point, size_t seed = 0)
{
    return qHashMulti(seed, point.x, point.y);
}

/// The cells from (left, top) up to, but without, (right, bottom).
struct Rect
{
    qint64 left = 0;
    qint64 top = 0;
    qint64 right = 0;
    qint64 bottom = 0;

    static Rect at(Point topLeft, qint64 width, qint64 height)
    {
        return {topLeft.x, topLeft.y, topLeft.x + width, topLeft.y + height};
    }
    /// Everywhere that a pattern can reach.
    static Rect plane()
    {
        constexpr qint64 far = 2 * limits::lifeCoordinate;
        return {-far, -far, far, far};
    }

    qint64 width() const { return right - left; }
    qint64 height() const { return bottom - top; }
    Point topLeft() const { return {left, top}; }
    Point centre() const { return {left + width() / 2, top + height() / 2}; }
    bool isEmpty() const { return right <= left || bottom <= top; }
    bool contains(Point point) const
    {
        return point.x >= left && point.x < right && point.y >= top && point.y < bottom;
    }
    bool contains(const Rect &other) const { return other.isEmpty() || (*this & other) == other; }
    Rect grownBy(qint64 margin) const { return {left - margin, top - margin, right + margin, bottom + margin}; }

    Rect operator&(const Rect &other) const
    {
        return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
                std::min(bottom, other.bottom)};
    }
    Rect operator|(const Rect &other) const
    {
        if (isEmpty() || other.isEmpty())
            return isEmpty() ? other : *this;
        return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
                std::max(bottom, other.bottom)};
    }
    bool operator==(const Rect &) const = default;
};

constexpr qint64 floorDivide(qint64 number, qint64 divisor)
{
    return number / divisor - (number % divisor < 0);
}

/// From 0 up to the side. A side of 0 has no end, and leaves the number as it is.
constexpr qint64 wrapped(qint64 number, qint64 side)
{
    return side == 0 ? number : number - floorDivide(number, side) * side;
}

} // namespace stonecell::life
