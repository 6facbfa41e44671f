#pragma once

#include "core/go/formats/Notation.h"

namespace stonecell::go {

// Wikipedia's {{Goban}} family: one tile code for each point, row by row, then the tile size and the edge flags.

bool looksLikeGoban(QByteArrayView text);
/// Finds templates of any size in the old and the current form, and calls of Module:Goban. Single tiles count only in
/// a page that has no board.
void findGobans(QStringView page, const DiagramSink &found, Warnings &warnings);
/// Writes the template that has the diagram's size, or else a call of the module. The caption and notes follow it.
/// A move number that no tile has is refused.
Result<QString> writeGoban(const Diagram &diagram, Warnings &warnings);

// The diagrams of Sensei's Library and of Go forums: lines that start with "$$", and one character for each point.

bool looksLikeSenseis(QByteArrayView text);
void findSenseis(QStringView page, const DiagramSink &found, Warnings &warnings);
/// A diagram holds ten alternating moves, so a longer or an irregular sequence becomes several, with the captures made
/// in between.
QString writeSenseis(const Diagram &diagram, Warnings &warnings);

// POSITION.JS, a script of the year 2000 that turns a call such as POSITION("EL_BS", "EBL_WS") into a table of images.
// Both the call and the table are read and written.

bool looksLikePositionCall(QByteArrayView text);
void findPositionCalls(QStringView page, const DiagramSink &found, Warnings &warnings);
/// A script element, followed by the caption and notes.
QString writePositionCall(const Diagram &diagram, Warnings &warnings);

bool looksLikePositionTable(QByteArrayView text);
void findPositionTables(QStringView page, const DiagramSink &found, Warnings &warnings);
QString writePositionTable(const Diagram &diagram, Warnings &warnings);
/// A whole page around calls or tables, for a folder that has the images, and POSITION.JS if there are calls.
QString positionPage(const QString &title, const QString &body, bool needsScript);

// A board in plain text, as GNU Go and other engines print it: numbered rows, with column letters above or below.

bool looksLikeTextBoard(QByteArrayView text);
void findTextBoards(QStringView page, const DiagramSink &found, Warnings &warnings);

} // namespace stonecell::go
