#include "core/backgammon/publish/BackgammonContent.h"

#include "core/backgammon/Description.h"
#include "core/backgammon/Elements.h"
#include "core/backgammon/formats/GnubgId.h"
#include "core/backgammon/formats/Xgid.h"

namespace stonecell {

using namespace backgammon;

Result<Diagram> BackgammonContent::diagram(const Options &options) const
{
    Diagram shown = m_diagram;
    const Player onRoll = shown.position.onRoll;
    shown.caption = options.caption.value_or(shown.caption);
    shown.showsNumbers = options.coordinates.value_or(shown.showsNumbers);
    if (options.board.contains(u"home"_s))
        shown.homeIsLeft = options.board[u"home"_s] == u"left";
    if (const QString seat = options.board.value(u"seen-from"_s); !seat.isEmpty())
        shown.nearPlayer = seat == u"roller" ? onRoll : Player(seat == u"top");
    if (!options.board.contains(u"arrows"_s))
        return shown;
    const QString moves = options.board[u"arrows"_s];
    const Result<QList<Move>> arrows = readMoves(moves == u"none" ? QString() : moves, onRoll);
    if (!arrows)
        return failure(arrows.error().message);
    shown.arrows = *arrows;
    return shown;
}

Result<Publication> BackgammonContent::publication(const Options &options) const
{
    return diagram(options).map([](const Diagram &shown) {
        const Illustration illustration{[shown](int, int) { return elementsOf(shown); },
                                        {.description = describe(shown), .caption = shown.caption}};
        return Publication{actionOf(shown), {Tr::tr("Backgammon"), stakesOf(shown.position)}, {illustration}};
    });
}

Result<QStringList> BackgammonContent::descriptions(const Options &options) const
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
