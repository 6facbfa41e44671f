#pragma once

#include "core/backgammon/Diagram.h"

// The Position ID and Match ID of GNU Backgammon.

namespace stonecell::backgammon {

bool looksLikeGnubgId(QByteArrayView bytes);

/// Reads "PositionID:MatchID", or the two apart as GNU Backgammon prints them, or a Position ID alone. It
/// gives each position of the text with the analysis that follows it, or why that cannot be read.
QList<Result<Diagram>> readGnubgIds(const QString &text, Warnings &warnings);

/// It has no place for beavers, the highest cube or the order of the dice.
QString gnubgIdOf(const Position &position);

} // namespace stonecell::backgammon
