#include "core/backgammon/Editing.h"

namespace stonecell::backgammon {

Result<void> raiseStack(Diagram &diagram, Player player, int number, int height)
{
    Position &position = diagram.position;
    const int spare = position.count(player, trayNumber);
    if (spare == 0)
        return failure(Tr::tr("all the chequers of %1 are on the board; drag one here, or erase one first")
                           .arg(diagram.nameOf(player)));
    int &stack = position.chequers[player][number];
    stack += std::clamp(height - stack, 1, spare);
    if (isPoint(number))
        position.chequers[opponentOf(player)][opposite(number)] = 0;
    return {};
}

Result<void> moveChequer(Diagram &diagram, Move move)
{
    Position &position = diagram.position;
    const Player other = opponentOf(move.player);
    const int defenders = isPoint(move.to) ? position.count(other, opposite(move.to)) : 0;
    if (position.count(move.player, move.from) == 0)
        return failure(Tr::tr("%1 has no chequer to move there").arg(diagram.nameOf(move.player)));
    if (defenders > 1)
        return failure(Tr::tr("%1 holds that point").arg(diagram.nameOf(other)));
    if (defenders == 1) {
        --position.chequers[other][opposite(move.to)];
        ++position.chequers[other][barNumber];
    }
    position.chequers[move.player][move.from] -= move.from != trayNumber;
    position.chequers[move.player][move.to] += move.to != trayNumber;
    return {};
}

Result<void> toggleArrow(Diagram &diagram, Move arrow)
{
    QList<Move> &arrows = diagram.arrows;
    if (arrow.from == trayNumber)
        return failure(Tr::tr("an arrow starts on a point or on the bar"));
    // Only a double moves the same way twice.
    const Position &position = diagram.position;
    const bool isDouble = position.isRolled() && position.dice[0] == position.dice[1];
    if (arrows.count(arrow) >= std::clamp(position.count(arrow.player, arrow.from), 1, isDouble ? 4 : 1))
        arrows.removeAll(arrow);
    else if (arrows.size() < mostArrows)
        arrows.append(arrow);
    else
        return failure(Tr::tr("a diagram may have %1 arrows").arg(mostArrows));
    return {};
}

Result<void> playArrows(Diagram &diagram)
{
    if (diagram.arrows.isEmpty())
        return failure(Tr::tr("there are no arrows to play"));
    Diagram next = diagram;
    for (const Move &move : std::exchange(next.arrows, {})) {
        if (Result<void> moved = moveChequer(next, move); !moved)
            return moved;
    }
    next.position.onRoll = opponentOf(next.position.onRoll);
    next.position.dice = {};
    diagram = next;
    return {};
}

} // namespace stonecell::backgammon
