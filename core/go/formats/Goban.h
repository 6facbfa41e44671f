#pragma once

#include "core/go/formats/Notation.h"

// Wikipedia's {{Goban}} family: one tile code for each point, row by row, then the tile size and the edge flags.

namespace stonecell::go {

bool looksLikeGoban(QByteArrayView text);

/// Finds templates of any size in the old and the current form, and calls of Module:Goban. Single tiles count only in
/// a page that has no board.
void findGobans(QStringView page, const DiagramSink &found, Warnings &warnings);

/// Writes the template that has the diagram's size, or else a call of the module. The caption and notes follow it.
/// A move number that no tile has is refused.
Result<QString> writeGoban(const Diagram &diagram, Warnings &warnings);

} // namespace stonecell::go
