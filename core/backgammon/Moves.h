#pragma once

#include "core/backgammon/Position.h"

// Moves in their usual notation, such as 8/5 6/5.

namespace stonecell::backgammon {

/// The way of one chequer, in its owner's numbers.
struct Move
{
    Player player = Bottom;
    int from = 0;
    int to = 0;

    bool operator==(const Move &) const = default;
};

constexpr qsizetype mostArrows = 60;

/// Reads the usual notation: "13/7(2) bar/22* 24/18/13 6/off". An error's column counts within the text.
Result<QList<Move>> readMoves(const QString &text, Player player);

/// Those of one player, in that notation.
QString writeMoves(const QList<Move> &moves, Player player);

} // namespace stonecell::backgammon
