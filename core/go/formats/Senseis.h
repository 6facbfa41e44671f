#pragma once

#include "core/go/formats/Notation.h"

// The diagrams of Sensei's Library and of Go forums: lines that start with "$$", and one character for each point.

namespace stonecell::go {

bool looksLikeSenseis(QByteArrayView text);

void findSenseis(QStringView page, const DiagramSink &found, Warnings &warnings);

/// A diagram holds ten alternating moves, so a longer or an irregular sequence becomes several, with the captures made
/// in between.
QString writeSenseis(const Diagram &diagram, Warnings &warnings);

} // namespace stonecell::go
