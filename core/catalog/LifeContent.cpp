#include "core/catalog/LifeContent.h"

#include "core/catalog/Catalog.h"
#include "core/life/Description.h"
#include "core/life/Elements.h"

#include <QJsonArray>

namespace stonecell {

const Format &LifeContent::nativeFormat() const
{
    constexpr double mostLeavesInRle = 100'000;
    const life::BigRect bounds = m_pattern.cells.bounds();
    const bool isHuge = m_pattern.cells.leafCount() > mostLeavesInRle
                        || life::bitLength(std::max(bounds.width(), bounds.height())) > 31;
    return *findFormat(lifeKind(), isHuge ? u"mc"_s : u"rle"_s);
}

Result<Publication> LifeContent::publication(const Options &options) const
{
    const bool showsGrid = options.board.value(u"crop"_s) == u"none" && m_pattern.grid.isFinite();
    const life::BigRect area = showsGrid ? life::BigRect::of(m_pattern.grid.area()) : life::areaAround(m_pattern);
    const life::BigInt population = m_pattern.cells.population();
    if (std::max(area.width(), area.height()) > life::big(limits::drawnSide)
        || population > life::big(limits::drawnCells)) {
        return failure(
            Tr::tr("the pattern is too large to draw: it has %1 live cells in %2 by %3, and the limits "
                   "are %L4 cells and %L5 a side")
                .arg(life::toReadable(population), life::toReadable(area.width()), life::toReadable(area.height()))
                .arg(limits::drawnCells)
                .arg(limits::drawnSide));
    }

    QStringList details{m_pattern.author, life::ruleName(m_pattern.rule),
                        Tr::tr("generation %1").arg(life::toReadable(m_pattern.generation)),
                        Tr::tr("population %1").arg(life::toReadable(population))};
    details.removeAll(QString());
    const Illustration illustration{
        [cells = m_pattern.cells.window(area), size = QSize(int(area.width().get_si()), int(area.height().get_si()))](
            int, int cellSize) { return life::elementsOf(cells, size, cellSize); },
        {.description = life::describe(m_pattern), .caption = options.caption.value_or(QString())}};
    return Publication{m_pattern.name.isEmpty() ? Tr::tr("Life pattern") : m_pattern.name, details, {illustration}};
}

Result<QStringList> LifeContent::descriptions(const Options &) const
{
    return QStringList{life::describe(m_pattern)};
}

Result<QJsonObject> LifeContent::facts(const Options &) const
{
    const life::BigRect bounds = m_pattern.cells.bounds();
    const QJsonObject boundsFacts{{u"x"_s, life::toString(bounds.left)},
                                  {u"y"_s, life::toString(bounds.top)},
                                  {u"width"_s, life::toString(bounds.width())},
                                  {u"height"_s, life::toString(bounds.height())}};
    return QJsonObject{{u"rule"_s, m_pattern.ruleText()},
                       {u"generation"_s, life::toString(m_pattern.generation)},
                       {u"population"_s, life::toString(m_pattern.cells.population())},
                       {u"bounds"_s, bounds.isEmpty() ? QJsonValue() : boundsFacts},
                       {u"name"_s, m_pattern.name},
                       {u"author"_s, m_pattern.author},
                       {u"comments"_s, QJsonArray::fromStringList(m_pattern.comments)},
                       {u"description"_s, life::describe(m_pattern)}};
}

} // namespace stonecell
