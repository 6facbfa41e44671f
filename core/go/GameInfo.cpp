#include "core/go/GameInfo.h"

#include "core/base/Strings.h"
#include "core/go/Position.h"
#include "core/go/Values.h"

#include <QRegularExpression>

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

/// Programs fill in "Black" and "White" when nobody has given a name.
bool isName(const QString &name)
{
    static const QRegularExpression colour(
        u"^(?:(?:black|white)(?: player)?|[黑黒白][方棋番]?|[흑백]|schwarz|wei(?:ß|ss)|noir|blanc|negras|blancas|ч[её]рные|белые)$"_s,
        QRegularExpression::CaseInsensitiveOption);
    return !name.isEmpty() && !colour.match(name).hasMatch();
}

QString players(const GameInfo &info, const Language &say)
{
    const bool namesBlack = isName(info.black);
    const bool namesWhite = isName(info.white);
    if (!namesBlack && !namesWhite)
        return {};
    const auto ranked = [](const QString &name, const QString &rank) { return QString(name + u' ' + rank).trimmed(); };
    return say("%1 against %2")
        .arg(namesBlack ? say("%1 (Black)").arg(ranked(info.black, info.blackRank)) : say("Black"),
             namesWhite ? say("%1 (White)").arg(ranked(info.white, info.whiteRank)) : say("White"));
}

QString pointsInWords(double points, const Language &say)
{
    if (points == 0.5)
        return say("0.5|points in Go");
    if (points > 0 && points - int(points) == 0.5)
        return say("%1.5|points in Go").arg(int(points));
    return say("%1|points in Go").arg(QString::number(points).replace(u'.', say(".|the decimal sign")));
}

/// "B+R" and the like in words, and anything else as it is.
QString resultInWords(const QString &result, const Language &say)
{
    static const QRegularExpression form(uR"(^([BW])\+(?:(\d+(?:\.\d+)?)|(R|Resign)|(T|Time)|(F|Forfeit)|)$)"_s,
                                         QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = form.match(result);
    if (result == u"Void")
        return say("No result|of a game");
    if (!match.hasMatch())
        return result == u"0" || result == u"Draw" || result == u"Jigo" ? say("Draw|a game's result") : result;
    const QString winner = match.captured(1).toUpper() == u"B" ? say("Black") : say("White");
    if (match.hasCaptured(2))
        return say("%1 wins by %2").arg(winner, pointsInWords(match.captured(2).toDouble(), say));
    if (match.hasCaptured(3))
        return say("%1 wins by resignation").arg(winner);
    if (match.hasCaptured(4))
        return say("%1 wins on time").arg(winner);
    return (match.hasCaptured(5) ? say("%1 wins by forfeit") : say("%1 wins")).arg(winner);
}

/// The nodes that may hold game information. It may sit below the root, when several games share an opening.
Line possibleHolders(const GameTree &tree)
{
    constexpr int longestGame = 500;
    Line holders;
    NodeId id = rootNode;
    for (int depth = 0; depth < longestGame && id != noNode; ++depth, id = tree.node(id).firstChild) {
        if (tree.node(id).properties.size() > 1 || !hasMove(tree.node(id)))
            holders.append(id);
    }
    return holders;
}

NodeId holderOf(const GameTree &tree, const Line &holders, QStringView id)
{
    const auto found = std::ranges::find_if(holders, [&](NodeId holder) { return tree.node(holder).has(id); });
    return found == holders.end() ? rootNode : *found;
}

/// At the root, some Asian servers use TE for the event, RD for the date and KO for the komi.
QStringView serverProperty(QStringView id)
{
    if (id == u"EV")
        return u"TE";
    if (id == u"DT")
        return u"RD";
    return id == u"KM" ? u"KO" : id;
}

QString infoText(const GameTree &tree, const Line &holders, QStringView id)
{
    QString value = tree.node(holderOf(tree, holders, id)).value(id);
    if (value.isEmpty())
        value = tree.root().value(serverProperty(id));
    return id == u"GC" ? readText(value) : readSimpleText(value);
}

} // namespace

QString gameInfoText(const GameTree &tree, QStringView id)
{
    return infoText(tree, possibleHolders(tree), id);
}

void setGameInfoText(GameTree &tree, QStringView id, const QString &text)
{
    const NodeId holder = holderOf(tree, possibleHolders(tree), id);
    if (serverProperty(id) != id)
        tree.edit(rootNode).remove(serverProperty(id));
    tree.edit(holder).set(id, text.isEmpty() ? QStringList() : QStringList{writeText(text)});
}

GameInfo GameInfo::of(const GameTree &tree)
{
    const Line holders = possibleHolders(tree);
    const auto text = [&](QStringView id) { return infoText(tree, holders, id).trimmed(); };
    return {.name = text(u"GN"),
            .black = text(u"PB"),
            .white = text(u"PW"),
            .blackRank = text(u"BR"),
            .whiteRank = text(u"WR"),
            .event = text(u"EV"),
            .round = text(u"RO"),
            .place = text(u"PC"),
            .date = text(u"DT"),
            .result = text(u"RE"),
            .annotator = text(u"AN"),
            .introduction = text(u"GC"),
            .handicap = text(u"HA").toInt(),
            .komi = komiOf(text(u"KM"), tree.root())};
}

QString GameInfo::title(const Language &say) const
{
    // Some archives name a game by a serial number.
    const QString both = players(*this, say);
    return both.isEmpty() || std::ranges::any_of(name, [](QChar one) { return one.isLetter(); }) ? name : both;
}

QStringList GameInfo::details(const Language &say) const
{
    QStringList parts{title(say) == name ? players(*this, say) : name, event,
                      round.toInt() > 0 ? say("round %1").arg(round) : round, place, date};
    if (handicap >= 2)
        parts.append(say("handicap %1").arg(handicap));
    if (komi.value_or(0) != 0)
        parts.append(say("komi %1").arg(pointsInWords(*komi, say)));
    parts.append(resultInWords(result, say));
    if (!annotator.isEmpty())
        parts.append(say("commentary by %1").arg(annotator));
    parts.removeAll(QString());
    return parts;
}

} // namespace stonecell::go
