#include "core/life/Description.h"

#include <QLocale>

namespace stonecell::life {
namespace {

constexpr int mostCellsListed = 100;

QString motionInWords(Point shift)
{
    if (shift.x == 0 || shift.y == 0)
        return Tr::tr("moving orthogonally");
    return std::abs(shift.x) == std::abs(shift.y) ? Tr::tr("moving diagonally") : Tr::tr("moving obliquely");
}

QString gridName(const Grid &grid)
{
    if (grid.isPlane())
        return u"the unbounded plane"_s;
    if (!grid.isFinite())
        return (grid.shape == Grid::Shape::Torus ? u"a tube %1 cells around"_s : u"a strip %1 cells across"_s)
            .arg(grid.width + grid.height);
    static const QStringList shapes{u"torus"_s, u"bounded plane"_s, u"Klein bottle"_s, u"cross-surface"_s, u"sphere"_s};
    const bool startsWithVowel = QString::number(grid.width).startsWith(u'8') || grid.width == 11 || grid.width == 18;
    return (startsWithVowel ? u"an %1 by %2 %3%4"_s : u"a %1 by %2 %3%4"_s)
        .arg(grid.width)
        .arg(grid.height)
        .arg(grid.shift == Point() ? QString() : u"shifted "_s, shapes[int(grid.shape)]);
}

/// "Row 1: 2. Row 2: 3. Row 3: 1 to 3."
QString listRows(const Cells &cells)
{
    QString text;
    std::optional<qint64> row;
    cells.forEachRun([&](Point start, qint64 length) {
        text += row == start.y ? u", "_s : u". Row %1: "_s.arg(start.y + 1);
        row = start.y;
        const qint64 first = start.x + 1;
        text += QString::number(first);
        if (length > 1)
            text += (length == 2 ? u", %1"_s : u" to %1"_s).arg(first + length - 1);
    });
    return text + u'.';
}

/// "4 cells, 4 wide and 1 high: 1 in state 1, electron head; ...", and then where each state is.
QString statesInWords(const Pattern &pattern)
{
    const BigRect bounds = pattern.cells.bounds();
    const BigInt population = pattern.cells.population();
    const bool lists = population <= mostCellsListed && toNear(bounds.translated(-bounds.topLeft()));
    QStringList counts;
    QString rows;
    for (const QMap<State, CellTree> groups = pattern.cells.byState();
         const auto &[state, cells] : groups.asKeyValueRange()) {
        const QString name = pattern.rule.nameOf(state);
        counts.append(u"%1 in state %2"_s.arg(toString(cells.population())).arg(state)
                      + (name.isEmpty() ? name : u" (%1)"_s.arg(name)));
        if (lists)
            rows += u" State %1"_s.arg(state) + listRows(cells.window(bounds));
    }
    return u"%1 %2, %3 wide and %4 high: %5."_s.arg(toString(population), population == 1 ? u"cell"_s : u"cells"_s,
                                                    toString(bounds.width()), toString(bounds.height()),
                                                    counts.join(u", "))
           + (lists ? u" Their columns, counted from the top left."_s + rows : rows);
}

/// A sentence and a space, if a quick look finds out what the pattern is.
QString behaviourAtAGlance(const Pattern &pattern)
{
    constexpr int mostCells = 500;
    if (pattern.cells.isEmpty() || pattern.cells.population() > mostCells)
        return {};
    const Behaviour behaviour = identify(pattern, {.generations = 140, .leaves = 2000, .findsApgcode = false});
    return behaviour.type == Behaviour::Type::Unknown ? QString() : inWords(behaviour) + u". "_s;
}

} // namespace

QString inWords(const QList<Tally> &tallies)
{
    QStringList parts;
    for (const Tally &tally : tallies)
        parts.append(u"%1 × %2"_s.arg(tally.name, QLocale().toString(tally.count)));
    return parts.join(u", ");
}

QString inWords(const Behaviour &behaviour)
{
    using Type = Behaviour::Type;
    const QString generation = toReadable(behaviour.generation);
    switch (behaviour.type) {
    case Type::StillLife:
        return Tr::tr("Still life");
    case Type::Oscillator:
        return Tr::tr("Oscillator of period %1").arg(behaviour.period);
    case Type::Spaceship:
        return Tr::tr("Spaceship of period %1, %2").arg(behaviour.period).arg(motionInWords(behaviour.shift));
    case Type::Settles:
        if (!behaviour.departing.isEmpty())
            return Tr::tr("Settles at generation %1, and these leave it: %2")
                .arg(generation, inWords(behaviour.departing));
        if (behaviour.period == 1 && behaviour.shift == Point())
            return Tr::tr("Becomes a still life at generation %1").arg(generation);
        return (behaviour.shift == Point() ? Tr::tr("Becomes an oscillator of period %1 at generation %2")
                                           : Tr::tr("Becomes a spaceship of period %1 at generation %2"))
            .arg(behaviour.period)
            .arg(generation);
    case Type::DiesOut:
        return Tr::tr("Dies out at generation %1").arg(generation);
    case Type::Gun:
        return Tr::tr("Gun of period %1, which emits in each: %2")
            .arg(behaviour.period)
            .arg(inWords(behaviour.departing));
    case Type::Unknown:
        break;
    }
    return Tr::tr("No repeat was found up to generation %1").arg(generation);
}

QString describe(const Pattern &pattern, bool tellsBehaviour)
{
    const QString name = pattern.name.isEmpty() ? QString() : u" \"%1\""_s.arg(pattern.name);
    const QString text = u"Life pattern%1, rule %2, on %3. %4Generation %5: "_s.arg(
        name, ruleName(pattern.rule), gridName(pattern.grid), tellsBehaviour ? behaviourAtAGlance(pattern) : QString(),
        toString(pattern.generation));
    if (pattern.cells.planeCount() > 1)
        return text + statesInWords(pattern);
    const BigInt population = pattern.cells.population();
    if (population <= 1)
        return text + (population == 0 ? u"no live cells."_s : u"1 live cell."_s);

    const BigRect bounds = pattern.cells.bounds();
    const QString size = u"%1 live cells, %2 wide and %3 high."_s.arg(toString(population), toString(bounds.width()),
                                                                      toString(bounds.height()));
    if (population > mostCellsListed || !toNear(BigPoint{bounds.width(), bounds.height()}))
        return text + size;
    return text + size + u" Their columns, counted from the top left"_s
           + listRows(pattern.cells.plane(0).window(bounds));
}

} // namespace stonecell::life
