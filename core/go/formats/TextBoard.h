#pragma once

#include "core/go/formats/Notation.h"

// A board in plain text, as GNU Go and other engines print it: numbered rows, with column letters above or below.

namespace stonecell::go {

bool looksLikeTextBoard(QByteArrayView text);
void findTextBoards(QStringView page, const DiagramSink &found, Warnings &warnings);

} // namespace stonecell::go
