#include "core/life/Description.h"

#include "core/life/Behaviour.h"

namespace stonecell::life {
namespace {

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

QString describe(const Pattern &pattern, bool tellsBehaviour)
{
    constexpr int mostCellsListed = 100;
    const QString name = pattern.name.isEmpty() ? QString() : u" \"%1\""_s.arg(pattern.name);
    const QString text = u"Life pattern%1, rule %2, on %3. %4Generation %5: "_s.arg(
        name, ruleName(pattern.rule), gridName(pattern.grid), tellsBehaviour ? behaviourAtAGlance(pattern) : QString(),
        toString(pattern.generation));
    const BigInt population = pattern.cells.population();
    if (population <= 1)
        return text + (population == 0 ? u"no live cells."_s : u"1 live cell."_s);

    const BigRect bounds = pattern.cells.bounds();
    const QString size = u"%1 live cells, %2 wide and %3 high."_s.arg(toString(population), toString(bounds.width()),
                                                                      toString(bounds.height()));
    if (population > mostCellsListed || !toNear(BigPoint{bounds.width(), bounds.height()}))
        return text + size;
    return text + size + u" Their columns, counted from the top left"_s + listRows(pattern.cells.window(bounds));
}

} // namespace stonecell::life
