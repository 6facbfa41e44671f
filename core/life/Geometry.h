#pragma once

#include "core/base/Limits.h"

#include <QHashFunctions>

#include <algorithm>
#include <tuple>

// Life's own points and rectangles, since patterns outgrow 32 bits, and with BigInt.h even 64. x grows rightwards, and
// y downwards.

namespace stonecell::life {

template<typename Number>
struct BasicPoint
{
    Number x{};
    Number y{};

    bool operator==(const BasicPoint &) const = default;
    /// Reading order.
    auto operator<=>(const BasicPoint &other) const { return std::tie(y, x) <=> std::tie(other.y, other.x); }
    BasicPoint operator+(const BasicPoint &other) const { return {x + other.x, y + other.y}; }
    BasicPoint operator-(const BasicPoint &other) const { return {x - other.x, y - other.y}; }
    BasicPoint operator-() const { return {-x, -y}; }
};

/// The cells from (left, top) up to, but without, (right, bottom).
template<typename Number>
struct BasicRect
{
    Number left{};
    Number top{};
    Number right{};
    Number bottom{};

    static BasicRect at(const BasicPoint<Number> &topLeft, const Number &width, const Number &height)
    {
        return {topLeft.x, topLeft.y, topLeft.x + width, topLeft.y + height};
    }

    Number width() const { return right - left; }
    Number height() const { return bottom - top; }
    Number longerSide() const { return std::max(width(), height()); }
    BasicPoint<Number> topLeft() const { return {left, top}; }
    BasicPoint<Number> centre() const { return {(left + right) >> 1, (top + bottom) >> 1}; }
    bool isEmpty() const { return right <= left || bottom <= top; }
    bool contains(const BasicPoint<Number> &point) const
    {
        return point.x >= left && point.x < right && point.y >= top && point.y < bottom;
    }
    bool contains(const BasicRect &other) const { return other.isEmpty() || (*this & other) == other; }
    BasicRect translated(const BasicPoint<Number> &by) const { return at(topLeft() + by, width(), height()); }
    BasicRect grownBy(const Number &by) const { return {left - by, top - by, right + by, bottom + by}; }

    BasicRect operator&(const BasicRect &other) const
    {
        return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
                std::min(bottom, other.bottom)};
    }
    BasicRect operator|(const BasicRect &other) const
    {
        if (isEmpty() || other.isEmpty())
            return isEmpty() ? other : *this;
        return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
                std::max(bottom, other.bottom)};
    }
    bool operator==(const BasicRect &) const = default;
};

using Point = BasicPoint<qint64>;
using Rect = BasicRect<qint64>;

inline size_t qHash(Point point, size_t seed = 0)
{
    return qHashMulti(seed, point.x, point.y);
}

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
