#include "core/backgammon/publish/BackgammonContent.h"

#include "core/backgammon/Description.h"
#include "core/backgammon/Elements.h"
#include "core/backgammon/formats/GnubgId.h"
#include "core/backgammon/formats/Xgid.h"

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
    if (!own.arrows)
        return shown;
    const Result<QList<Move>> arrows = readMoves(*own.arrows, onRoll);
    if (!arrows)
        return failure(arrows.error().message);
    shown.arrows = *arrows;
    return shown;
}

Result<Page> BackgammonContent::page(const Options &options, Warnings &, const Job &) const
{
    return diagram(options).map([](const Diagram &shown) {
        const Figure figure{.description = describe(shown), .caption = shown.caption, .elements = [shown](int, int) {
                                return elementsOf(shown);
                            }};
        return Page{actionOf(shown), {Tr::tr("Backgammon"), stakesOf(shown.position)}, {figure}};
    });
}

Result<QStringList> BackgammonContent::descriptions(const Options &options, const Job &) const
{
    return diagram(options).map([](const Diagram &shown) { return QStringList{describe(shown)}; });
}

Result<QJsonObject> BackgammonContent::facts(const Options &options) const
{
    return diagram(options).map([](const Diagram &shown) {
        const Position &position = shown.position;
        return QJsonObject{
            {u"xgid"_s, xgidOf(position)},
            {u"gnubgId"_s, gnubgIdOf(position)},
            {u"pips"_s, QJsonObject{{u"bottom"_s, position.pips(Bottom)}, {u"top"_s, position.pips(Top)}}},
            {u"caption"_s, shown.caption},
            {u"description"_s, describe(shown)}};
    });
}

} // namespace stonecell
