#include "core/life/Description.h"

#include <QLocale>

namespace stonecell::life {
namespace {

constexpr int mostCellsListed = 100;

QString shipInWords(const Behaviour &ship, const Language &say)
{
    if (ship.shift.x == 0 || ship.shift.y == 0)
        return say("Spaceship of period %1, moving orthogonally").arg(ship.period);
    const bool isDiagonal = std::abs(ship.shift.x) == std::abs(ship.shift.y);
    return (isDiagonal ? say("Spaceship of period %1, moving diagonally")
                       : say("Spaceship of period %1, moving obliquely"))
        .arg(ship.period);
}

/// A census names its objects in English. Of those, a page tells only of spaceships.
QString tallyName(const Tally &tally, const Language &say)
{
    if (say == Language())
        return tally.name;
    const QHash<QString, QString> ships{{u"glider"_s, say("glider")},
                                        {u"lightweight spaceship"_s, say("lightweight spaceship")},
                                        {u"middleweight spaceship"_s, say("middleweight spaceship")},
                                        {u"heavyweight spaceship"_s, say("heavyweight spaceship")}};
    return ships.value(tally.name, say("spaceship"));
}

/// Names from a rule file are its author's words. Those of History and von Neumann's rules are known only in English.
QString stateName(const Rule &rule, State state, const Language &say)
{
    QString english = rule.nameOf(state);
    if (say == Language() || rule.as<FromFile>())
        return english;
    const QHash<QString, QString> names{{u"alive"_s, say("alive|a cell")},
                                        {u"dying"_s, say("dying|a cell")},
                                        {u"electron head"_s, say("electron head")},
                                        {u"electron tail"_s, say("electron tail")},
                                        {u"wire"_s, say("wire")}};
    return names.value(english);
}

QString gridName(const Grid &grid, const Language &say)
{
    if (grid.isPlane())
        return say("the unbounded plane");
    if (!grid.isFinite())
        return (grid.shape == Grid::Shape::Torus ? say("a tube %1 cells around") : say("a strip %1 cells across"))
            .arg(grid.width + grid.height);
    const QStringList shapes{say("torus"), say("bounded plane"), say("Klein bottle"), say("cross-surface"),
                             say("sphere")};
    const QString &shape = shapes[int(grid.shape)];
    const bool startsWithVowel = QString::number(grid.width).startsWith(u'8') || grid.width == 11 || grid.width == 18;
    return (startsWithVowel ? say("an %1 by %2 %3|a grid's size and shape")
                            : say("a %1 by %2 %3|a grid's size and shape"))
        .arg(grid.width)
        .arg(grid.height)
        .arg(grid.shift == Point() ? shape : say("shifted %1|a grid's shape").arg(shape));
}

/// "Row 1: 2.", "Row 2: 3.", "Row 3: 1 to 3."
QStringList listRows(const Cells &cells, const Language &say)
{
    const QString range = say("%1 to %2|columns");
    QMap<qint64, QStringList> columnsByRow;
    cells.forEachRun([&](Point start, qint64 length) {
        QStringList &columns = columnsByRow[start.y + 1];
        const QString first = QString::number(start.x + 1);
        const QString last = QString::number(start.x + length);
        columns.append(length > 2 ? range.arg(first, last) : first);
        if (length == 2)
            columns.append(last);
    });
    const QString sentence = say("Row %1: %2.");
    const QString comma = say.comma();
    QStringList rows;
    for (const auto &[row, columns] : columnsByRow.asKeyValueRange())
        rows.append(sentence.arg(QString::number(row), columns.join(comma)));
    return rows;
}

/// "4 cells, 4 wide and 1 high: 1 in state 1, electron head; ...", and then where each state is.
QStringList statesInWords(const Pattern &pattern, const Language &say)
{
    const BigRect bounds = pattern.cells.bounds();
    const BigInt population = pattern.cells.population();
    const bool lists = population <= mostCellsListed && toNear(bounds.translated(-bounds.topLeft()));
    QStringList counts;
    QStringList rows;
    if (lists)
        rows.append(say("Their columns, counted from the top left."));
    for (const QMap<State, CellTree> groups = pattern.cells.byState();
         const auto &[state, cells] : groups.asKeyValueRange()) {
        constexpr int mostNamed = 32; // Nobody wants to hear "dying" two hundred times.
        const QString name = counts.size() < mostNamed ? stateName(pattern.rule, state, say) : QString();
        const QString count = toString(cells.population());
        const QString number = QString::number(state);
        counts.append(name.isEmpty() ? say("%1 in state %2").arg(count, number)
                                     : say("%1 in state %2 (%3)").arg(count, number, name));
        if (lists)
            rows << say("State %1.").arg(number) << listRows(cells.window(bounds), say);
    }
    const QString size =
        population == 1 ? say("%1 cell, %2 wide and %3 high: %4.") : say("%1 cells, %2 wide and %3 high: %4.");
    return QStringList{size.arg(toString(population), toString(bounds.width()), toString(bounds.height()),
                                counts.join(say.comma()))}
           + rows;
}

QStringList liveCellsInWords(const Pattern &pattern, const Language &say)
{
    const BigInt population = pattern.cells.population();
    if (population <= 1)
        return {population == 0 ? say("no live cells.") : say("1 live cell.")};

    const BigRect bounds = pattern.cells.bounds();
    QStringList sentences{say("%1 live cells, %2 wide and %3 high.")
                              .arg(toString(population), toString(bounds.width()), toString(bounds.height()))};
    if (population <= mostCellsListed && toNear(BigPoint{bounds.width(), bounds.height()}))
        sentences << say("Their columns, counted from the top left.")
                  << listRows(pattern.cells.plane(0).window(bounds), say);
    return sentences;
}

/// A sentence and a space, if a quick look finds out what the pattern is.
QString behaviourAtAGlance(const Pattern &pattern, const Language &say)
{
    constexpr int mostCells = 500;
    if (pattern.cells.isEmpty() || pattern.cells.population() > mostCells)
        return {};
    const Behaviour behaviour = identify(pattern, {.generations = 140, .leaves = 2000, .findsApgcode = false});
    if (behaviour.type == Behaviour::Type::Unknown)
        return {};
    return say("%1.|makes a sentence").arg(inWords(behaviour, say)) + say.space();
}

} // namespace

QString inWords(const QList<Tally> &tallies, const Language &say)
{
    QStringList parts;
    for (const Tally &tally : tallies)
        parts.append(u"%1 × %2"_s.arg(tallyName(tally, say), QLocale().toString(tally.count)));
    return parts.join(say.comma());
}

QString inWords(const Behaviour &behaviour, const Language &say)
{
    using Type = Behaviour::Type;
    const QString generation = toReadable(behaviour.generation, QLocale(say.code()));
    switch (behaviour.type) {
    case Type::StillLife:
        return say("Still life");
    case Type::Oscillator:
        return say("Oscillator of period %1").arg(behaviour.period);
    case Type::Spaceship:
        return shipInWords(behaviour, say);
    case Type::Settles:
        if (!behaviour.departing.isEmpty())
            return say("Settles at generation %1, and these leave it: %2")
                .arg(generation, inWords(behaviour.departing, say));
        if (behaviour.period == 1 && behaviour.shift == Point())
            return say("Becomes a still life at generation %1").arg(generation);
        return (behaviour.shift == Point() ? say("Becomes an oscillator of period %1 at generation %2")
                                           : say("Becomes a spaceship of period %1 at generation %2"))
            .arg(behaviour.period)
            .arg(generation);
    case Type::DiesOut:
        return say("Dies out at generation %1").arg(generation);
    case Type::Gun:
        return say("Gun of period %1, which emits in each: %2")
            .arg(behaviour.period)
            .arg(inWords(behaviour.departing, say));
    case Type::Unknown:
        break;
    }
    return say("No repeat was found up to generation %1").arg(generation);
}

QString describe(const Pattern &pattern, bool tellsBehaviour, const Language &say)
{
    const QString rule = ruleName(pattern.rule);
    const QString grid = gridName(pattern.grid, say);
    const QString opening = pattern.name.isEmpty()
                                ? say("Life pattern, rule %1, on %2.").arg(rule, grid)
                                : say("Life pattern \"%1\", rule %2, on %3.").arg(pattern.name, rule, grid);
    const QStringList cells =
        pattern.cells.planeCount() > 1 ? statesInWords(pattern, say) : liveCellsInWords(pattern, say);
    return opening + say.space() + (tellsBehaviour ? behaviourAtAGlance(pattern, say) : QString())
           + say("Generation %1: %2").arg(toString(pattern.generation), cells.join(say.space()));
}

} // namespace stonecell::life
