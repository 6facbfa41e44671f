#include "core/life/Hensel.h"

#include <bit>

namespace stonecell::life {
namespace {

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

Result<void> addConditions(Rule &rule, bool isAlive, QStringView list)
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

} // namespace

Result<Rule> ruleOfConditions(QStringView birth, QStringView survival, Neighbourhood neighbourhood)
{
    Rule rule({0, 0}, neighbourhood);
    return addConditions(rule, false, birth).and_then([&] { return addConditions(rule, true, survival); }).map([&] {
        return rule;
    });
}

QString conditionsOf(const Rule &rule, bool isAlive)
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

} // namespace stonecell::life
