#pragma once

#include "core/backgammon/Diagram.h"

// The formats of backgammon positions: how each is recognised, read and written.

namespace stonecell::backgammon {

// The position identifier of eXtreme Gammon.

/// Reads the fields after "XGID=". The location is that of their first character.
Result<Position> readXgid(QStringView text, Location location);

/// With its "XGID=". It has no place for a resignation or the state of the game.
QString xgidOf(const Position &position);

// The file that Save writes: an XGID, a line such as "Caption: …" for whatever else the diagram has, and its analysis.

bool looksLikeXgid(QByteArrayView bytes);

/// For each XGID in the text, its diagram or why that cannot be read.
QList<Result<Diagram>> readXgidFile(const QString &text, Warnings &warnings);

QByteArray writeXgidFile(const Diagram &diagram);

/// By GameState, as files name them.
const QStringList &stateNames();

// The Position ID and Match ID of GNU Backgammon.

bool looksLikeGnubgId(QByteArrayView bytes);

/// Reads "PositionID:MatchID", or the two apart as GNU Backgammon prints them, or a Position ID alone. It
/// gives each position of the text with the analysis that follows it, or why that cannot be read.
QList<Result<Diagram>> readGnubgIds(const QString &text, Warnings &warnings);

/// It has no place for beavers, the highest cube or the order of the dice.
QString gnubgIdOf(const Position &position);

// A position with its players' names, as the element tree that board style sheets describe, in XML.

/// The wrappers `match` and `position` may be missing, as may anything that is empty.
Result<Diagram> readXmlTree(const QString &text, Warnings &warnings);

QByteArray writeXmlTree(const Diagram &diagram);

} // namespace stonecell::backgammon
