#pragma once

#include "core/life/Geometry.h"

#include <QLocale>
#include <QString>
#include <gmpxx.h>

#include <optional>

// Generations, populations and positions have no 64-bit ceiling. GMP's expressions refer to their operands, so a result
// is always given the type BigInt, and never auto.

namespace stonecell::life {

using BigInt = mpz_class;
using BigPoint = BasicPoint<BigInt>;
using BigRect = BasicRect<BigInt>;

BigInt big(qint64 number);
BigPoint big(Point point);
BigRect big(const Rect &area);
BigInt powerOfTwo(int exponent);
/// Nothing if it does not fit.
std::optional<qint64> toInt64(const BigInt &number);
/// Nothing beyond limits::lifeCoordinate.
std::optional<Point> toNear(const BigPoint &point);
std::optional<Rect> toNear(const BigRect &area);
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
QString toReadable(const BigInt &number, const QLocale &locale = {});

} // namespace stonecell::life
