#include "core/go/GameInfo.h"

#include "core/go/Values.h"
#include "core/text/Strings.h"

#include <cmath>

namespace stonecell::go {
namespace {

std::optional<double> komiOf(QString text, const Node &root)
{
    bool isNumber = false;
    const double komi = text.replace(u',', u'.').toDouble(&isNumber);
    if (!isNumber || !std::isfinite(komi))
        return std::nullopt;
    // Fox writes hundredths, and under Chinese rules hundredths of a stone, which is two points: 375 is 7.5.
    const bool isFromFox = !root.values(u"AP").filter(u"foxwq").isEmpty();
    if (!isFromFox || std::abs(komi) < 25)
        return komi;
    return std::fmod(komi, 50) == 0 ? komi / 100 : komi / 50;
}

QString players(const GameInfo &info)
{
    const auto player = [](const QString &name, const QString &rank, const QString &side) {
        return name.isEmpty() ? side : u"%1 (%2)"_s.arg((name + u' ' + rank).trimmed(), side);
    };
    if (info.black.isEmpty() && info.white.isEmpty())
        return {};
    return Tr::tr("%1 against %2")
        .arg(player(info.black, info.blackRank, Tr::tr("Black")), player(info.white, info.whiteRank, Tr::tr("White")));
}

} // namespace

GameInfo GameInfo::of(const GameTree &tree)
{
    const Node &root = tree.root();
    // Game information may sit below the root, when several games share an opening.
    const auto text = [&tree](QStringView id) {
        NodeId node = rootNode;
        while (!tree.node(node).has(id) && tree.node(node).firstChild != noNode)
            node = tree.node(node).firstChild;
        return readSimpleText(tree.node(node).value(id)).trimmed();
    };
    // At the root, some Asian servers use TE for the event, RD for the date and KO for the komi.
    const auto textOr = [&](QStringView id, QStringView serverId) {
        const QString standard = text(id);
        return standard.isEmpty() ? readSimpleText(root.value(serverId)).trimmed() : standard;
    };
    return {.name = text(u"GN"),
            .black = text(u"PB"),
            .white = text(u"PW"),
            .blackRank = text(u"BR"),
            .whiteRank = text(u"WR"),
            .event = textOr(u"EV", u"TE"),
            .date = textOr(u"DT", u"RD"),
            .result = text(u"RE"),
            .komi = komiOf(textOr(u"KM", u"KO"), root)};
}

QString GameInfo::title() const
{
    return name.isEmpty() ? players(*this) : name;
}

QStringList GameInfo::details() const
{
    QStringList parts{name.isEmpty() ? QString() : players(*this), event, date};
    if (komi.value_or(0) != 0)
        parts.append(Tr::tr("komi %1").arg(*komi));
    parts.append(result);
    parts.removeAll(QString());
    return parts;
}

} // namespace stonecell::go
