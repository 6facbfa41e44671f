#include "core/life/publish/LifeContent.h"

#include "core/life/Behaviour.h"
#include "core/life/Description.h"
#include "core/life/formats/Common.h"

#include <QJsonArray>
#include <QJsonObject>

namespace stonecell {
namespace {

QJsonArray factsOf(const QList<life::Tally> &tallies)
{
    QJsonArray all;
    for (const auto &[name, apgcode, count] : tallies)
        all.append(QJsonObject{{u"name"_s, name}, {u"apgcode"_s, apgcode}, {u"count"_s, count}});
    return all;
}

QJsonObject statesOf(const life::CellPlanes &cells)
{
    QJsonObject counts;
    for (const auto groups = cells.byState(); const auto &[state, own] : groups.asKeyValueRange())
        counts.insert(QString::number(state), life::toString(own.population()));
    return counts;
}

QJsonObject factsOf(const life::Behaviour &behaviour)
{
    static const QStringList types{u"unknown"_s, u"still life"_s, u"oscillator"_s, u"spaceship"_s,
                                   u"settles"_s, u"dies out"_s,   u"gun"_s};
    QJsonObject facts{{u"type"_s, types[int(behaviour.type)]}};
    if (behaviour.period > 0) {
        facts.insert(u"period", behaviour.period);
        facts.insert(u"dx", behaviour.shift.x);
        facts.insert(u"dy", behaviour.shift.y);
    }
    if (!behaviour.repeats())
        facts.insert(u"generation", life::toString(behaviour.generation));
    if (!behaviour.apgcode.isEmpty())
        facts.insert(u"apgcode", behaviour.apgcode);
    if (!behaviour.departing.isEmpty())
        facts.insert(behaviour.type == life::Behaviour::Type::Gun ? u"emits" : u"escaped",
                     factsOf(behaviour.departing));
    return facts;
}

QString descriptionOf(const life::Pattern &part, const Options &options, const Language &say)
{
    return life::describe(part, !options.of<LifeOptions>().isWindow(), say);
}

QJsonObject factsOf(const life::Pattern &pattern, const Options &options, const Language &say)
{
    const life::BigRect bounds = pattern.cells.bounds();
    const QJsonObject boundsFacts{{u"x"_s, life::toString(bounds.left)},
                                  {u"y"_s, life::toString(bounds.top)},
                                  {u"width"_s, life::toString(bounds.width())},
                                  {u"height"_s, life::toString(bounds.height())}};
    QJsonObject facts{{u"rule"_s, pattern.ruleText()},
                      {u"generation"_s, life::toString(pattern.generation)},
                      {u"population"_s, life::toString(pattern.cells.population())},
                      {u"states"_s, statesOf(pattern.cells)},
                      {u"bounds"_s, bounds.isEmpty() ? QJsonValue() : boundsFacts},
                      {u"name"_s, pattern.name},
                      {u"author"_s, pattern.author},
                      {u"comments"_s, QJsonArray::fromStringList(pattern.comments)},
                      {u"description"_s, descriptionOf(pattern, options, say)}};
    if (const auto &own = options.of<LifeOptions>(); own.identifies) {
        const life::Effort effort{.takesCensus = true,
                                  .memoryBytes = own.memoryBytes.value_or(life::Effort().memoryBytes)};
        const life::Behaviour behaviour = life::identify(pattern, effort);
        facts.insert(u"behaviour", factsOf(behaviour));
        facts.insert(u"census", factsOf(behaviour.census));
    }
    return facts;
}

} // namespace

const Format &LifeContent::nativeFormat() const
{
    constexpr double mostLeavesInRle = 100'000;
    const life::BigRect bounds = m_pattern.cells.bounds();
    const bool isHuge = m_pattern.cells.leafCount() > mostLeavesInRle || life::bitLength(bounds.longerSide()) > 31
                        || !life::hasWritablePosition(bounds);
    return *findFormat(lifeKind(), isHuge ? u"mc"_s : u"rle"_s);
}

Result<std::optional<life::BigRect>> LifeContent::chosenSelection(const Options &options) const
{
    if (options.of<LifeOptions>().crop != LifeOptions::Crop::Selection)
        return std::nullopt;
    if (!m_selection)
        return failure(Tr::tr("nothing is selected"));
    return m_selection;
}

Result<life::Pattern> LifeContent::chosenPart(const Options &options) const
{
    Result<std::optional<life::BigRect>> area = chosenSelection(options);
    if (area && !*area)
        area = options.of<LifeOptions>().areaOn(m_pattern);
    return area.map(
        [this](const std::optional<life::BigRect> &chosen) { return chosen ? m_pattern.within(*chosen) : m_pattern; });
}

Result<QStringList> LifeContent::descriptions(const Options &options, const Job &) const
{
    return chosenPart(options).map(
        [&](const life::Pattern &part) { return QStringList{descriptionOf(part, options, chosenLanguage(options))}; });
}

Result<QJsonObject> LifeContent::facts(const Options &options) const
{
    return chosenPart(options).map(
        [&](const life::Pattern &part) { return factsOf(part, options, chosenLanguage(options)); });
}

} // namespace stonecell
