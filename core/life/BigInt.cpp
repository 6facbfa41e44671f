#include "core/life/BigInt.h"

#include "core/base/Strings.h"

namespace stonecell::life {

// GMP takes `long`, which on some systems has only 32 bits.

BigInt big(qint64 number)
{
    return (BigInt(long(number >> 32)) << 32) + static_cast<unsigned long>(number & 0xffffffff);
}

BigPoint big(Point point)
{
    return {big(point.x), big(point.y)};
}

BigRect big(const Rect &area)
{
    return {big(area.left), big(area.top), big(area.right), big(area.bottom)};
}

std::optional<qint64> toInt64(const BigInt &number)
{
    if (bitLength(number) > 63)
        return std::nullopt;
    const BigInt high = number >> 32;
    const BigInt low = number - (high << 32);
    return qint64(high.get_si()) * (qint64(1) << 32) + qint64(low.get_ui());
}

std::optional<Point> toNear(const BigPoint &point)
{
    const BigInt far = big(limits::lifeCoordinate);
    if (abs(point.x) > far || abs(point.y) > far)
        return std::nullopt;
    return Point{*toInt64(point.x), *toInt64(point.y)};
}

std::optional<Rect> toNear(const BigRect &area)
{
    const std::optional<Point> first = toNear(area.topLeft());
    const std::optional<Point> beyond = toNear(BigPoint{area.right, area.bottom});
    return first && beyond ? std::optional(Rect{first->x, first->y, beyond->x, beyond->y}) : std::nullopt;
}

BigInt powerOfTwo(int exponent)
{
    return BigInt(1) << exponent;
}

int bitLength(const BigInt &number)
{
    return number == 0 ? 0 : int(mpz_sizeinbase(number.get_mpz_t(), 2));
}

int bitOf(const BigInt &number, int index)
{
    return mpz_tstbit(number.get_mpz_t(), index);
}

int lowBits(const BigInt &number, int count)
{
    return int(mpz_fdiv_ui(number.get_mpz_t(), 1UL << count));
}

double toDouble(const BigInt &number)
{
    constexpr int mostBits = std::numeric_limits<double>::max_exponent - 1;
    return bitLength(number) <= mostBits ? number.get_d() : sgn(number) * std::numeric_limits<double>::infinity();
}

std::optional<BigInt> parseBigInt(QStringView text)
{
    const bool isNegative = text.startsWith(u'-');
    const QStringView digits = text.sliced(isNegative || text.startsWith(u'+') ? 1 : 0);
    const auto isDigit = [](QChar character) { return character >= u'0' && character <= u'9'; };
    if (digits.isEmpty() || digits.size() > limits::lifeBits || !std::ranges::all_of(digits, isDigit))
        return std::nullopt;
    const BigInt magnitude(digits.toLatin1().constData(), 10);
    if (bitLength(magnitude) > limits::lifeBits)
        return std::nullopt;
    return isNegative ? BigInt(-magnitude) : magnitude;
}

std::optional<BigInt> parseCount(QStringView text)
{
    const QStringList parts = text.toString().remove(u',').remove(u' ').split(u'^');
    const std::optional<BigInt> base = parseBigInt(parts.first());
    const std::optional<BigInt> exponent = parseBigInt(parts.value(1, u"1"_s));
    if (parts.size() > 2 || !base || !exponent || *base < 0 || *exponent < 0 || *exponent > limits::lifeBits)
        return std::nullopt;
    BigInt count;
    mpz_pow_ui(count.get_mpz_t(), base->get_mpz_t(), exponent->get_ui());
    return bitLength(count) <= limits::lifeBits ? std::optional(count) : std::nullopt;
}

QString toString(const BigInt &number)
{
    return QString::fromStdString(number.get_str());
}

QString toReadable(const BigInt &number, const QLocale &locale)
{
    if (const std::optional<qint64> small = toInt64(number))
        return locale.toString(*small);
    const QString digits = toString(abs(number));
    const double leading = sgn(number) * digits.first(3).toInt() / 100.0;
    return u"%1 × 10^%2"_s.arg(locale.toString(leading, 'f', 2)).arg(digits.size() - 1);
}

} // namespace stonecell::life
