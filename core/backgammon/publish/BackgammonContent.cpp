#include "core/backgammon/publish/BackgammonContent.h"

#include "core/backgammon/Description.h"
#include "core/backgammon/formats/Formats.h"
#include "core/backgammon/publish/AnalysisTable.h"

#include <QJsonObject>

namespace stonecell {

using namespace backgammon;

Result<Diagram> BackgammonContent::diagram(const Options &options) const
{
    Diagram shown = m_diagram;
    const Player onRoll = shown.position.onRoll;
    shown.caption = options.caption.value_or(shown.caption);
    shown.showsNumbers = options.coordinates.value_or(shown.showsNumbers);
    const auto &own = options.of<BackgammonOptions>();
    using Seat = BackgammonOptions::Seat;
    shown.homeIsLeft = own.homeIsLeft.value_or(shown.homeIsLeft);
    if (own.seenFrom)
        shown.nearPlayer = own.seenFrom == Seat::Roller ? onRoll : Player(own.seenFrom == Seat::Top);
    if (options.language)
        shown.language = options.language->codeToStore();
    if (!own.hasAnalysis)
        shown.analysis.reset();
    if (!own.arrows)
        return shown;
    const Result<QList<Move>> arrows = readMoves(*own.arrows, onRoll);
    if (!arrows)
        return failure(arrows.error().message);
    shown.arrows = *arrows;
    return shown;
}

Result<QStringList> BackgammonContent::descriptions(const Options &options, const Job &) const
{
    const Language say = chosenLanguage(options);
    return diagram(options).map([&](const Diagram &whole) {
        const Diagram shown = options.of<BackgammonOptions>().isProblem ? whole.asQuestion() : whole;
        return QStringList{describe(shown, say)
                           + (shown.analysis ? QString(say.space() + describeAnalysis(shown, say)) : QString())};
    });
}

Result<QJsonObject> BackgammonContent::facts(const Options &options) const
{
    return diagram(options).map([&](const Diagram &whole) {
        const Diagram shown = options.of<BackgammonOptions>().isProblem ? whole.asQuestion() : whole;
        const Position &position = shown.position;
        QJsonObject facts{
            {u"xgid"_s, xgidOf(position)},
            {u"gnubgId"_s, gnubgIdOf(position)},
            {u"pips"_s, QJsonObject{{u"bottom"_s, position.pips(Bottom)}, {u"top"_s, position.pips(Top)}}},
            {u"caption"_s, shown.caption},
            {u"description"_s, describe(shown, chosenLanguage(options))}};
        if (shown.analysis)
            facts[u"analysis"_s] = analysisFacts(*shown.analysis);
        return facts;
    });
}

} // namespace stonecell
