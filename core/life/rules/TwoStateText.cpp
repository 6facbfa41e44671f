#include "core/life/rules/TwoStateText.h"

#include <QRegularExpression>

#include <bit>

namespace stonecell::life {
namespace {

// In the lists after B and S, a count alone means every arrangement of so many neighbours. In Hensel's notation,
// letters after it choose arrangements, and after a minus sign they exclude them: "2-a3ik".
struct Lettered
{
    char letter;
    int example;
};

/// One arrangement for each letter of up to four neighbours. With more, the letter is that of the dead ones.
// clang-format off
constexpr std::array<Lettered, 31> examples{{
    {'c', NE}, {'e', N},
    {'c', NE | SE}, {'e', N | E}, {'k', N | SE}, {'a', N | NE}, {'i', N | S}, {'n', NE | SW},
    {'c', NE | SE | SW}, {'e', N | E | S}, {'k', N | E | SW}, {'a', N | NE | E}, {'i', NE | E | SE},
    {'n', N | NE | SE}, {'y', N | SE | SW}, {'q', N | NE | SW}, {'j', N | E | SE}, {'r', N | NE | S},
    {'c', NE | SE | SW | NW}, {'e', N | E | S | W}, {'k', N | E | SE | SW}, {'a', N | NE | E | SE},
    {'i', N | NE | SE | S}, {'n', NE | E | SE | SW}, {'y', N | NE | SE | SW}, {'q', N | NE | E | SW},
    {'j', N | E | S | SW}, {'r', N | NE | E | S}, {'t', N | SE | S | SW}, {'w', NE | E | S | SW}, {'z', N | NE | S | SW},
}};
// clang-format on

constexpr Neighbours mirrored(Neighbours neighbours)
{
    Neighbours image = 0;
    for (int bit = 0; bit < 8; ++bit)
        image |= (neighbours >> bit & 1) << (8 - bit) % 8;
    return image;
}

/// 0 for no neighbours and for all eight.
constexpr std::array<char, 256> letters = [] {
    std::array<char, 256> table{};
    for (const auto &[letter, example] : examples) {
        for (const Neighbours side : {Neighbours(example), mirrored(Neighbours(example))}) {
            for (int turn = 0; turn < 8; turn += 2) {
                const Neighbours turned = std::rotl(side, turn);
                table[turned] = letter;
                if (std::popcount(turned) < 4)
                    table[Neighbours(~turned)] = letter;
            }
        }
    }
    return table;
}();

/// Those of the arrangements of so many neighbours for which the test holds, in alphabetical order.
template<typename Test>
QString lettersWhere(int count, Test holds)
{
    QString found;
    for (unsigned neighbours = 1; neighbours < 255; ++neighbours) {
        const QLatin1Char letter(letters[neighbours]);
        if (std::popcount(neighbours) == count && holds(neighbours) && !found.contains(letter))
            found += letter;
    }
    std::ranges::sort(found);
    return found;
}

Result<void> addConditions(TwoStateRule &rule, bool isAlive, QStringView list)
{
    while (!list.isEmpty()) {
        const int count = list.front().digitValue();
        const auto end =
            std::find_if(list.begin() + 1, list.end(), [](QChar character) { return character.isDigit(); });
        QStringView chosen(list.begin() + 1, end);
        list = QStringView(end, list.end());
        const bool excludes = chosen.startsWith(u'-');
        if (count > rule.neighbourCount())
            return failure(Tr::tr("a cell has only %1 neighbours").arg(rule.neighbourCount()));
        if (!chosen.isEmpty() && rule.neighbourhood() != Neighbourhood::Moore)
            return failure(Tr::tr("letters are only for the neighbourhood of eight"));
        chosen = chosen.sliced(excludes ? 1 : 0);
        const QString known = lettersWhere(count, [](Neighbours) { return true; });
        if ((excludes && chosen.isEmpty())
            || !std::ranges::all_of(chosen, [&](QChar one) { return known.contains(one); })) {
            return failure(known.isEmpty() ? Tr::tr("%1 takes no letters").arg(count)
                                           : Tr::tr("the letters after %1 are %2").arg(count).arg(known));
        }
        for (unsigned neighbours = 0; neighbours < 256; ++neighbours) {
            const bool isChosen = chosen.isEmpty() || chosen.contains(QLatin1Char(letters[neighbours])) != excludes;
            if (std::popcount(neighbours & unsigned(rule.neighbourhood())) == count && isChosen)
                rule.set(isAlive, neighbours, true);
        }
    }
    return {};
}

/// The lists are in lower case.
Result<TwoStateRule> ruleOfConditions(QStringView birth, QStringView survival, Neighbourhood neighbourhood)
{
    TwoStateRule rule({0, 0}, neighbourhood);
    return addConditions(rule, false, birth).and_then([&] { return addConditions(rule, true, survival); }).map([&] {
        return rule;
    });
}

/// The list for survival or for birth, in its shortest spelling. It is true only of a rule that turning and mirroring
/// leave the same.
QString conditionsOf(const TwoStateRule &rule, bool isAlive)
{
    const Counts usual = rule.usualCounts();
    QString list;
    for (int count = 0; count <= rule.neighbourCount(); ++count) {
        const auto lettersThat = [&](bool live) {
            return lettersWhere(count,
                                [&](Neighbours neighbours) { return rule.livesOn(isAlive, neighbours) == live; });
        };
        const QString included = lettersThat(true);
        const QString excluded = lettersThat(false);
        if (rule.neighbourhood() == Neighbourhood::Moore && !included.isEmpty() && !excluded.isEmpty())
            list += QString::number(count) + (included.size() <= excluded.size() + 1 ? included : u'-' + excluded);
        else if ((isAlive ? usual.survival : usual.birth) >> count & 1)
            list += QString::number(count);
    }
    return list;
}

/// The cells of a MAP rule's index, from its highest bit. 0 is the cell itself.
QList<Neighbours> mapOrder(Neighbourhood neighbourhood)
{
    QList<Neighbours> order{NW, N, NE, W, 0, E, SW, S, SE};
    order.removeIf([=](Neighbours one) { return one != 0 && !(one & Neighbours(neighbourhood)); });
    return order;
}

std::pair<bool, Neighbours> mapEntry(const QList<Neighbours> &order, int index)
{
    bool isAlive = false;
    Neighbours neighbours = 0;
    for (qsizetype i = 0; i < order.size(); ++i) {
        if (index >> (order.size() - 1 - i) & 1) {
            isAlive = isAlive || order[i] == 0;
            neighbours |= order[i];
        }
    }
    return {isAlive, neighbours};
}

Result<TwoStateRule> parseMap(const QString &base64)
{
    const auto table = QByteArray::fromBase64Encoding(base64.toLatin1(), QByteArray::AbortOnBase64DecodingErrors);
    for (const auto neighbourhood : {Neighbourhood::Moore, Neighbourhood::Hexagonal, Neighbourhood::VonNeumann}) {
        const QList<Neighbours> order = mapOrder(neighbourhood);
        if (!table || table.decoded.size() * 8 != 1 << order.size())
            continue;
        TwoStateRule rule({}, neighbourhood);
        for (int index = 0; index < 1 << order.size(); ++index) {
            const auto [isAlive, neighbours] = mapEntry(order, index);
            rule.set(isAlive, neighbours, table.decoded[index / 8] >> (7 - index % 8) & 1);
        }
        return rule;
    }
    return failure(Tr::tr("a MAP rule has 86, 22 or 6 characters of base 64"));
}

QString mapName(const TwoStateRule &rule)
{
    const QList<Neighbours> order = mapOrder(rule.neighbourhood());
    QByteArray table((1 << order.size()) / 8, 0);
    for (int index = 0; index < 1 << order.size(); ++index) {
        const auto [isAlive, neighbours] = mapEntry(order, index);
        table[index / 8] = char(table[index / 8] | rule.livesOn(isAlive, neighbours) << (7 - index % 8));
    }
    return u"MAP"_s + QString::fromLatin1(table.toBase64(QByteArray::OmitTrailingEquals));
}

/// The text has no spaces, and is in lower case.
Result<TwoStateRule> parseConditions(QString text)
{
    const QString list = uR"((?:\d[\dcekainyqjrtwz-]*)?)"_s;
    static const std::array spellings{
        QRegularExpression(u"^b(?<birth>%1)(?:[/_]?s(?<survival>%1)|/(?<bare>%1))?$"_s.arg(list)),
        QRegularExpression(u"^s(?<survival>%1)(?:[/_]?b(?<birth>%1)|/)?$"_s.arg(list)),
        QRegularExpression(u"^(?<survival>%1)/b?(?<birth>%1)$"_s.arg(list)),
        QRegularExpression(u"^/s(?<survival>%1)$"_s.arg(list))};
    Neighbourhood neighbourhood = Neighbourhood::Moore;
    if (text.endsWith(u'h') || text.endsWith(u'v')) {
        neighbourhood = text.endsWith(u'h') ? Neighbourhood::Hexagonal : Neighbourhood::VonNeumann;
        text.chop(1);
    }
    for (const QRegularExpression &spelling : spellings) {
        if (const QRegularExpressionMatch match = spelling.match(text); match.hasMatch())
            return ruleOfConditions(match.captured(u"birth"), match.captured(u"survival") + match.captured(u"bare"),
                                    neighbourhood);
    }
    return failure(Tr::tr("a rule lists the counts for birth and for survival, as in B3/S23"));
}

} // namespace

Result<TwoStateRule> parseTwoState(const QString &text)
{
    return text.startsWith(u"MAP") ? parseMap(text.sliced(3)) : parseConditions(text.toLower());
}

QString twoStateName(const TwoStateRule &rule)
{
    const QString birth = conditionsOf(rule, false);
    const QString survival = conditionsOf(rule, true);
    if (ruleOfConditions(birth, survival, rule.neighbourhood()) != rule)
        return mapName(rule);
    QString name = u"B%1/S%2"_s.arg(birth, survival);
    if (rule.neighbourhood() != Neighbourhood::Moore)
        name += rule.neighbourhood() == Neighbourhood::Hexagonal ? u'H' : u'V';
    return name;
}

} // namespace stonecell::life
