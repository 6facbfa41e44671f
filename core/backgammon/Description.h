#pragma once

#include "core/backgammon/Diagram.h"

// A backgammon diagram in words.

namespace stonecell::backgammon {

/// The whole drawing in words, for screen readers.
QString describe(const Diagram &diagram, const Language &say = {});

/// What happens next: "White to play 6-2".
QString actionOf(const Diagram &diagram, const Language &say = {});
/// "Match to 7", or "Money game" with its rules.
QString stakesOf(const Position &position, const Language &say = {});
/// "single", "gammon" or "backgammon"
QString resignationName(int points, const Language &say = {});
/// Moves in their usual notation, with the language's own words for the bar and the tray.
QString notationIn(QString moves, const Language &say);

QString listOf(const QStringList &items, const Language &say);
QString sentenceOf(const QString &words, const Language &say);

} // namespace stonecell::backgammon
