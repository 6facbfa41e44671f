#pragma once

#include "core/go/Diagram.h"

// A Go diagram in words.

namespace stonecell::go {

/// The diagram for a screen reader, in the wording of Wikipedia's Module:Goban. That wording is a format, and is not
/// translated: "Go board, 9 by 9. Black stones: C7. Moves: 1 white D6. Marks: triangle on black stone at C7."
QString describe(const Diagram &diagram);

/// One point, for whoever moves a cursor over the board: "D4, black stone, move 12, triangle".
QString describe(QPoint point, const Diagram &diagram);

/// "arrow from A1 to B2"
QString describe(const Connector &connector, const Diagram &diagram);

/// What is drawn on the point besides its stone and number: "triangle", "letter a".
QStringList markupNames(const Intersection &point);

} // namespace stonecell::go
