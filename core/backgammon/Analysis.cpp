#include "core/backgammon/Analysis.h"

namespace stonecell::backgammon {
namespace {

constexpr int homePoints = 6;

bool isOpen(const Position &position, int number)
{
    return !isPoint(number) || position.count(opponentOf(position.onRoll), opposite(number)) < 2;
}

bool canPlay(const Position &position, int die)
{
    int last = barNumber;
    while (last > trayNumber && position.count(position.onRoll, last) == 0)
        --last;
    for (int from = last; from > (last == barNumber ? last - 1 : trayNumber); --from) {
        const bool bearsOff = last <= homePoints && (from == die || from == last);
        if (position.count(position.onRoll, from) > 0 && (from > die ? isOpen(position, from - die) : bearsOff))
            return true;
    }
    return false;
}

/// Whether the dice can be shared out among the moves. One that bears off may leave pips over.
bool canShare(QList<Move> moves, const QList<int> &dice)
{
    if (moves.isEmpty())
        return true;
    const Move move = moves.takeLast();
    for (qsizetype i = 0; i < dice.size(); ++i) {
        if (dice.indexOf(dice[i]) < i)
            continue;
        QList<int> others = dice;
        const int reached = std::max(trayNumber, move.from - others.takeAt(i));
        const QList<Move> rest = reached > move.to ? QList{Move{move.player, reached, move.to}} : QList<Move>();
        if (reached >= move.to && canShare(moves + rest, others))
            return true;
    }
    return false;
}

} // namespace

CubeDecision::Action CubeDecision::best() const
{
    return !outcomes[Take].error ? Take : !outcomes[Pass].error ? Pass : NoDouble;
}

CubeDecision::Action CubeDecision::response() const
{
    if (best() != NoDouble)
        return best();
    return worth(Take) > worth(Pass) ? Pass : Take;
}

bool Analysis::holdsFor(Position other) const
{
    if (other.dice != position.dice)
        std::ranges::reverse(other.dice);
    return other == position;
}

qsizetype Analysis::indexOf(const QList<Move> &arrows) const
{
    const auto found = std::ranges::find_if(candidates, [&](const Candidate &candidate) {
        return std::ranges::is_permutation(candidate.moves(position.onRoll), arrows);
    });
    return found == candidates.end() ? -1 : found - candidates.begin();
}

bool fitsRoll(const QList<Move> &moves, const Position &position)
{
    if (!position.isRolled())
        return false;
    const auto [first, second] = position.dice;
    if (moves.isEmpty())
        return !canPlay(position, first) && !canPlay(position, second);
    auto own = position.chequers[position.onRoll];
    for (const Move &move : moves) {
        --own[move.from];
        ++own[move.to];
    }
    return std::ranges::min(own) >= 0
           && std::ranges::all_of(moves, [&position](const Move &move) { return isOpen(position, move.to); })
           && canShare(moves, first == second ? QList<int>(4, first) : QList{first, second});
}

} // namespace stonecell::backgammon
