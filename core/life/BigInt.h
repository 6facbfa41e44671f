#pragma once

#include "core/life/Geometry.h"

#include <QString>
#include <gmpxx.h>

#include <optional>

// Generations, populations and positions have no 64-bit ceiling. GMP's expressions refer to their operands, so a result
// is always given the type BigInt, and never auto.

namespace stonecell::life {

using BigInt = mpz_class;

BigInt big(qint64 number);
BigInt powerOfTwo(int exponent);
/// Nothing if it does not fit.
std::optional<qint64> toInt64(const BigInt &number);
/// The number of binary digits of its magnitude; 0 for 0.
int bitLength(const BigInt &number);
/// Of the two's complement, so that they serve negative numbers too. `count` is at most 30.
int bitOf(const BigInt &number, int index);
int lowBits(const BigInt &number, int count);
/// Infinite if it is too large.
double toDouble(const BigInt &number);

/// Reads decimal digits with an optional sign, up to limits::lifeBits.
std::optional<BigInt> parseBigInt(QStringView text);
/// Reads "1000", "1,000", "10^12" or "2^40", up to the same limit.
std::optional<BigInt> parseCount(QStringView text);
QString toString(const BigInt &number);
/// For people: with separators, or as "1.27 × 10^30" when that would be too long to take in.
QString toReadable(const BigInt &number);

struct BigPoint
{
    BigInt x;
    BigInt y;

    static BigPoint of(Point point) { return {big(point.x), big(point.y)}; }
    /// Nothing beyond limits::lifeCoordinate.
    std::optional<Point> near() const;

    bool operator==(const BigPoint &) const = default;
    BigPoint operator+(const BigPoint &other) const { return {x + other.x, y + other.y}; }
    BigPoint operator-(const BigPoint &other) const { return {x - other.x, y - other.y}; }
    BigPoint operator-() const { return {-x, -y}; }
};

/// The cells from (left, top) up to, but without, (right, bottom).
struct BigRect
{
    BigInt left;
    BigInt top;
    BigInt right;
    BigInt bottom;

    static BigRect of(const Rect &area) { return {big(area.left), big(area.top), big(area.right), big(area.bottom)}; }
    /// Nothing if it reaches beyond limits::lifeCoordinate.
    std::optional<Rect> near() const;

    BigInt width() const { return right - left; }
    BigInt height() const { return bottom - top; }
    BigPoint topLeft() const { return {left, top}; }
    BigPoint centre() const { return {(left + right) >> 1, (top + bottom) >> 1}; }
    bool isEmpty() const { return right <= left || bottom <= top; }
    bool contains(const BigPoint &point) const
    {
        return point.x >= left && point.x < right && point.y >= top && point.y < bottom;
    }
    BigRect translated(const BigPoint &by) const { return {left + by.x, top + by.y, right + by.x, bottom + by.y}; }
    BigRect grownBy(const BigInt &margin) const
    {
        return {left - margin, top - margin, right + margin, bottom + margin};
    }

    BigRect operator|(const BigRect &other) const;
    bool operator==(const BigRect &) const = default;
};

} // namespace stonecell::life
