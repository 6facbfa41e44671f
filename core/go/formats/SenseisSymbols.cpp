#include "core/go/formats/SenseisSymbols.h"

#include <array>

namespace stonecell::go {
namespace {

/// By Stone, and then by Mark; a highlight has the symbol of a square.
constexpr std::array<QStringView, 3> symbols{u".TSCMS", u"XY#BZ#", u"OQ@WP@"};
constexpr QStringView digits = u"1234567890";

Stone colorOf(FirstMove first, qsizetype index)
{
    return index % 2 == 0 ? first.color : opponent(first.color);
}

} // namespace

bool FirstMove::covers(int move, Stone moveColor) const
{
    return move >= number && move - number < digits.size() && moveColor == colorOf(*this, move - number);
}

std::optional<Intersection> readSenseisSymbol(QChar symbol, FirstMove first)
{
    for (const Stone stone : {Stone::None, Stone::Black, Stone::White}) {
        if (const qsizetype mark = symbols[int(stone)].indexOf(symbol); mark >= 0)
            return Intersection{.stone = stone, .mark = Mark(mark)};
    }
    if (const qsizetype index = digits.indexOf(symbol); index >= 0)
        return Intersection{colorOf(first, index), first.number + int(index)};
    if ((symbol >= u'a' && symbol <= u'z') || symbol == u'?') // The latter is a wildcard in searches.
        return Intersection{.label = symbol};
    if (symbol == u',' || symbol == u'_')
        return Intersection{.isStar = symbol == u',', .isGap = symbol == u'_'};
    return std::nullopt;
}

QChar writeSenseisSymbol(const Intersection &point, FirstMove first)
{
    if (point.number)
        return digits[*point.number - first.number];
    if (!point.label.isEmpty())
        return point.label.front().toLower();
    if (point.stone == Stone::None && point.mark == Mark::None && (point.isStar || point.isGap))
        return point.isGap ? u'_' : u',';
    return symbols[int(point.stone)][int(point.mark)];
}

} // namespace stonecell::go
