#include "core/catalog/LifeContent.h"

#include "core/life/Description.h"
#include "core/life/Elements.h"

#include <QJsonArray>

namespace stonecell {

Result<Publication> LifeContent::publication(const Options &options) const
{
    const bool showsGrid =
        options.board.value(u"crop"_s) == u"none" && m_pattern.grid.width > 0 && m_pattern.grid.height > 0;
    const life::Rect area = showsGrid ? m_pattern.grid.area() : life::areaAround(m_pattern);
    const qint64 population = m_pattern.cells.population();
    if (std::max(area.width(), area.height()) > limits::drawnSide || population > limits::drawnCells) {
        return failure(Tr::tr("the pattern is too large to draw: it has %L1 live cells in %L2 by %L3, and the limits "
                              "are %L4 cells and %L5 a side; RLE holds any size")
                           .arg(population)
                           .arg(area.width())
                           .arg(area.height())
                           .arg(limits::drawnCells)
                           .arg(limits::drawnSide));
    }

    QStringList details{m_pattern.author, m_pattern.rule.name(), Tr::tr("generation %L1").arg(m_pattern.generation),
                        Tr::tr("population %L1").arg(population)};
    details.removeAll(QString());
    const Illustration illustration{
        [cells = m_pattern.cells, area](int, int cellSize) { return life::elementsOf(cells, area, cellSize); },
        {.description = life::describe(m_pattern), .caption = options.caption.value_or(QString())}};
    return Publication{m_pattern.name.isEmpty() ? Tr::tr("Life pattern") : m_pattern.name, details, {illustration}};
}

Result<QStringList> LifeContent::descriptions(const Options &) const
{
    return QStringList{life::describe(m_pattern)};
}

Result<QJsonObject> LifeContent::facts(const Options &) const
{
    const life::Rect bounds = m_pattern.cells.bounds();
    const QJsonObject boundsFacts{{u"x"_s, QString::number(bounds.left)},
                                  {u"y"_s, QString::number(bounds.top)},
                                  {u"width"_s, QString::number(bounds.width())},
                                  {u"height"_s, QString::number(bounds.height())}};
    return QJsonObject{{u"rule"_s, m_pattern.ruleText()},
                       {u"generation"_s, QString::number(m_pattern.generation)},
                       {u"population"_s, QString::number(m_pattern.cells.population())},
                       {u"bounds"_s, bounds.isEmpty() ? QJsonValue() : boundsFacts},
                       {u"name"_s, m_pattern.name},
                       {u"author"_s, m_pattern.author},
                       {u"comments"_s, QJsonArray::fromStringList(m_pattern.comments)},
                       {u"description"_s, life::describe(m_pattern)}};
}

} // namespace stonecell
