#pragma once

#include "core/go/Diagram.h"
#include "core/language/Language.h"

// A Go diagram in words.

namespace stonecell::go {

/// The diagram for a screen reader, in the wording of Wikipedia's Module:Goban. That wording is a format:
/// "Go board, 9 by 9. Black stones: C7. Moves: 1 white D6. Marks: triangle on black stone at C7."
QString describe(const Diagram &diagram, const Language &say = {});

/// One point, for whoever moves a cursor over the board: "D4, black stone, move 12, triangle".
QString describe(QPoint point, const Diagram &diagram, const Language &say = {});

/// "arrow from A1 to B2"
QString describe(const Connector &connector, const Diagram &diagram, const Language &say = {});

/// What is drawn on the point besides its stone and number: "triangle", "letter a".
QStringList markupNames(const Intersection &point, const Language &say = {});

} // namespace stonecell::go
