#include "core/backgammon/Description.h"

#include "core/base/Lists.h"

namespace stonecell::backgammon {
namespace {

QString cubeOf(const Diagram &diagram, const Language &say)
{
    const Position &position = diagram.position;
    const QString value = QString::number(1 << position.cubeLog);
    return position.cubeOwner ? say("Cube at %1, owned by %2.").arg(value, diagram.nameOf(*position.cubeOwner, say))
                              : say("Cube at %1, centred.").arg(value);
}

QString chequersOf(const Diagram &diagram, Player player, const Language &say)
{
    const Position &position = diagram.position;
    QStringList stacks;
    if (const int count = position.count(player, barNumber))
        stacks.append(say("%1 on the bar|a count of chequers").arg(count));
    for (int point = barNumber - 1; point > trayNumber; --point) {
        if (const int count = position.count(player, point))
            stacks.append(say("%1 on point %2|a count of chequers").arg(count).arg(point));
    }
    if (const int count = position.count(player, trayNumber))
        stacks.append(say("%1 borne off|a count of chequers").arg(count));
    return (player == diagram.nearPlayer ? say("%1, at the bottom, pip count %2: %3.")
                                         : say("%1, at the top, pip count %2: %3."))
        .arg(diagram.nameOf(player, say), QString::number(position.pips(player)), listOf(stacks, say));
}

QString arrowsOf(const Diagram &diagram, Player player, const Language &say)
{
    QStringList ways;
    for (const QString &move : writeMoves(diagram.arrows, player).split(u' ', Qt::SkipEmptyParts)) {
        ways.append(say("%1 to %2|a chequer moves from one point to another")
                        .arg(notationIn(move.section(u'/', 0, 0), say), notationIn(move.section(u'/', 1), say)));
    }
    return ways.isEmpty() ? QString() : say("Arrows for %1: %2.").arg(diagram.nameOf(player, say), listOf(ways, say));
}

} // namespace

QString describe(const Diagram &diagram, const Language &say)
{
    const Position &position = diagram.position;
    QStringList sentences{say("Backgammon position."), sentenceOf(stakesOf(position, say), say)};
    if (position.isCrawford)
        sentences.append(say("Crawford game."));
    if (position.matchLength > 0 || position.scores != std::array{0, 0}) {
        sentences.append(say("Score: %1 %2, %3 %4.")
                             .arg(diagram.nameOf(Bottom, say), QString::number(position.scores[Bottom]),
                                  diagram.nameOf(Top, say), QString::number(position.scores[Top])));
    }
    sentences << cubeOf(diagram, say) << sentenceOf(actionOf(diagram, say), say);
    if (position.isRolled() && (position.resignation > 0 || position.state > GameState::Playing))
        sentences << say("The dice show %1-%2.").arg(position.dice[0]).arg(position.dice[1]);
    sentences << say("Points are numbered from each player's own side.");
    for (const Player player : {diagram.nearPlayer, opponentOf(diagram.nearPlayer)})
        sentences.append(chequersOf(diagram, player, say));
    for (const Player player : players)
        sentences.append(arrowsOf(diagram, player, say));
    return joinFilled(sentences, say.space());
}

QString actionOf(const Diagram &diagram, const Language &say)
{
    const Position &position = diagram.position;
    const QString name = diagram.nameOf(position.onRoll, say);
    const QString stake = QString::number(1 << position.shownCubeLog());
    if (position.state > GameState::Playing)
        return say("The game is over");
    if (position.resignation > 0)
        return say("%1 resigns: %2").arg(name, resignationName(position.resignation, say));
    switch (position.offer) {
    case Offer::Double:
        return say("%1 doubles to %2").arg(name, stake);
    case Offer::Beaver:
        return say("%1 beavers to %2").arg(diagram.nameOf(opponentOf(position.onRoll), say), stake);
    case Offer::Raccoon:
        return say("%1 raccoons to %2").arg(name, stake);
    case Offer::None:
        break;
    }
    const auto [low, high] = std::ranges::minmax(position.dice);
    return position.isRolled() ? say("%1 to play %2-%3").arg(name, QString::number(high), QString::number(low))
                               : say("%1 on roll").arg(name);
}

QString stakesOf(const Position &position, const Language &say)
{
    if (position.matchLength > 0)
        return say("Match to %1").arg(position.matchLength);
    QStringList parts{say("Money game")};
    if (position.hasJacoby)
        parts.append(say("Jacoby|the rule"));
    if (position.hasBeavers)
        parts.append(say("beavers|the rule that allows them"));
    return listOf(parts, say);
}

QString resignationName(int points, const Language &say)
{
    return QStringList{say("single|a loss of one point"), say("gammon|a loss of two points"),
                       say("backgammon|a loss of three points")}
        .value(points - 1);
}

QString notationIn(QString moves, const Language &say)
{
    if (say == Language())
        return moves;
    return moves.replace(u"bar"_s, say("bar|in a backgammon move, as in bar/22"), Qt::CaseInsensitive)
        .replace(u"off"_s, say("off|in a backgammon move, as in 6/off"), Qt::CaseInsensitive);
}

QString listOf(const QStringList &items, const Language &say)
{
    return items.join(say(", |between the items of a list"));
}

QString sentenceOf(const QString &words, const Language &say)
{
    return say("%1.|makes a sentence").arg(words);
}

} // namespace stonecell::backgammon
