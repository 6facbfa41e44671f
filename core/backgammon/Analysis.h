#pragma once

#include "core/backgammon/Decimal.h"
#include "core/backgammon/Moves.h"

// What a program has worked out about a position. Stonecell only keeps it, and evaluates nothing.

namespace stonecell::backgammon {

/// Of one player, in percent. Each includes those after it.
struct Chances
{
    Decimal win;
    Decimal gammon;
    Decimal backgammon;

    bool operator==(const Chances &) const = default;
};

/// Those of the player whose equity is given, and then the other's.
using BothChances = std::array<Chances, 2>;

/// What comes of one choice.
struct Evaluation
{
    Decimal equity;               ///< If it is in percent, it is the chance of winning the match.
    std::optional<Decimal> error; ///< its difference from the best choice, which has none
    std::optional<BothChances> chances;

    bool operator==(const Evaluation &) const = default;
};

struct Candidate
{
    QString play;  ///< as readMoves() takes it; empty if no chequer can move
    QString depth; ///< "2-ply", "2-ply cubeless", "Rollout", "Book", or a name such as "XG Roller+"
    Evaluation outcome;

    QList<Move> moves(Player player) const { return readMoves(play, player).value_or(QList<Move>()); }

    bool operator==(const Candidate &) const = default;
};

struct CubeDecision
{
    enum Action { NoDouble, Take, Pass };

    std::array<Evaluation, 3> outcomes; ///< by Action
    QString depth;
    QList<Decimal> cubeless;   ///< the equity without a cube, and perhaps that at the doubled stake
    bool isForTaker = false;   ///< The figures are those of the player who is doubled.
    bool countsBeaver = false; ///< in the equity of the take
    bool shouldBeaver = false;

    /// What an action is worth to the doubler, only for comparing.
    double worth(Action action) const { return outcomes[action].equity.value() * (isForTaker ? -1 : 1); }
    Action best() const;
    Action response() const;
    /// Playing on for a gammon is worth more than being passed.
    bool isTooGood() const { return best() == NoDouble && worth(NoDouble) > worth(Pass); }

    bool operator==(const CubeDecision &) const = default;
};

struct Analysis
{
    Position position; ///< that it speaks of
    QString program;
    QList<Candidate> candidates;
    std::optional<CubeDecision> cube; ///< Beside candidates, it is the decision before the roll.

    /// The order of the dice makes no difference.
    bool holdsFor(Position other) const;
    /// The candidate that the arrows show, in any order, or -1.
    qsizetype indexOf(const QList<Move> &arrows) const;

    bool operator==(const Analysis &) const = default;
};

constexpr qsizetype mostCandidates = 100;

/// Whether the player on roll has the chequers, the room and the dice for these moves. Having none fits only a roll
/// that cannot be played.
bool fitsRoll(const QList<Move> &moves, const Position &position);

} // namespace stonecell::backgammon
