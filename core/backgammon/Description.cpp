#include "core/backgammon/Description.h"

namespace stonecell::backgammon {
namespace {

QString cubeOf(const Diagram &diagram)
{
    const Position &position = diagram.position;
    const QString value = QString::number(1 << position.cubeLog);
    return position.cubeOwner ? Tr::tr("Cube at %1, owned by %2.").arg(value, diagram.nameOf(*position.cubeOwner))
                              : Tr::tr("Cube at %1, centred.").arg(value);
}

QString chequersOf(const Diagram &diagram, Player player)
{
    const Position &position = diagram.position;
    QStringList stacks;
    if (const int count = position.count(player, barNumber))
        stacks.append(Tr::tr("%1 on the bar").arg(count));
    for (int point = barNumber - 1; point > trayNumber; --point) {
        if (const int count = position.count(player, point))
            stacks.append(Tr::tr("%1 on point %2").arg(count).arg(point));
    }
    if (const int count = position.count(player, trayNumber))
        stacks.append(Tr::tr("%1 borne off").arg(count));
    return (player == diagram.nearPlayer ? Tr::tr("%1, at the bottom, pip count %2: %3.")
                                         : Tr::tr("%1, at the top, pip count %2: %3."))
        .arg(diagram.nameOf(player), QString::number(position.pips(player)), stacks.join(u", "));
}

} // namespace

QString describe(const Diagram &diagram)
{
    const Position &position = diagram.position;
    QStringList sentences{Tr::tr("Backgammon position."), stakesOf(position) + u'.'};
    if (position.isCrawford)
        sentences.append(Tr::tr("Crawford game."));
    if (position.matchLength > 0 || position.scores != std::array{0, 0}) {
        sentences.append(Tr::tr("Score: %1 %2, %3 %4.")
                             .arg(diagram.nameOf(Bottom), QString::number(position.scores[Bottom]), diagram.nameOf(Top),
                                  QString::number(position.scores[Top])));
    }
    sentences << cubeOf(diagram) << actionOf(diagram) + u'.';
    if (position.isRolled() && (position.resignation > 0 || position.state > GameState::Playing))
        sentences << Tr::tr("The dice show %1-%2.").arg(position.dice[0]).arg(position.dice[1]);
    sentences << Tr::tr("Points are numbered from each player's own side.");
    for (const Player player : {diagram.nearPlayer, opponentOf(diagram.nearPlayer)})
        sentences.append(chequersOf(diagram, player));
    for (const Player player : players) {
        if (const QString moves = writeMoves(diagram.arrows, player); !moves.isEmpty())
            sentences.append(
                Tr::tr("Arrows for %1: %2.")
                    .arg(diagram.nameOf(player), QString(moves).replace(u' ', u", "_s).replace(u'/', Tr::tr(" to "))));
    }
    return sentences.join(u' ');
}

QString actionOf(const Diagram &diagram)
{
    const Position &position = diagram.position;
    const QString name = diagram.nameOf(position.onRoll);
    const QString stake = QString::number(1 << position.shownCubeLog());
    if (position.state > GameState::Playing)
        return Tr::tr("The game is over");
    if (position.resignation > 0)
        return Tr::tr("%1 resigns: %2").arg(name, resignationName(position.resignation));
    switch (position.offer) {
    case Offer::Double:
        return Tr::tr("%1 doubles to %2").arg(name, stake);
    case Offer::Beaver:
        return Tr::tr("%1 beavers to %2").arg(diagram.nameOf(opponentOf(position.onRoll)), stake);
    case Offer::Raccoon:
        return Tr::tr("%1 raccoons to %2").arg(name, stake);
    case Offer::None:
        break;
    }
    const auto [low, high] = std::ranges::minmax(position.dice);
    return position.isRolled() ? Tr::tr("%1 to play %2-%3").arg(name, QString::number(high), QString::number(low))
                               : Tr::tr("%1 on roll").arg(name);
}

QString stakesOf(const Position &position)
{
    if (position.matchLength > 0)
        return Tr::tr("Match to %1").arg(position.matchLength);
    QStringList parts{Tr::tr("Money game")};
    if (position.hasJacoby)
        parts.append(Tr::tr("Jacoby"));
    if (position.hasBeavers)
        parts.append(Tr::tr("beavers"));
    return parts.join(u", ");
}

QString resignationName(int points)
{
    return QStringList{Tr::tr("single"), Tr::tr("gammon"), Tr::tr("backgammon")}.value(points - 1);
}

} // namespace stonecell::backgammon
