#pragma once

#include "core/go/formats/Notation.h"

// POSITION.JS, a script of the year 2000 that turns a call such as POSITION("EL_BS", "EBL_WS") into a table of images.
// Both the call and the table are read and written.

namespace stonecell::go {

bool looksLikePositionCall(QByteArrayView text);
void findPositionCalls(QStringView page, const DiagramSink &found, Warnings &warnings);
/// A script element, followed by the caption and notes.
QString writePositionCall(const Diagram &diagram, Warnings &warnings);

bool looksLikePositionTable(QByteArrayView text);
void findPositionTables(QStringView page, const DiagramSink &found, Warnings &warnings);
QString writePositionTable(const Diagram &diagram, Warnings &warnings);

/// A whole page around calls or tables, for a folder that has the images, and POSITION.JS if there are calls.
QString positionPage(const QString &title, const QString &body, bool needsScript);

} // namespace stonecell::go
