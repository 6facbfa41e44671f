#pragma once

#include "core/go/Diagram.h"
#include "core/language/Language.h"

// Notes tell of the moves that a diagram does not draw: "12, 18 at 6", "7 at a", "9 passes".

namespace stonecell::go {

/// The moves that are drawn and those that are not, by number.
QList<NumberedMove> movesOf(const Diagram &diagram);

/// Gives a letter to each point that a note must name, and that has no number, label or mark of its own to be named by.
void letterNotedPoints(Diagram &diagram);

/// Whether a note names the point.
bool isNoted(const Diagram &diagram, QPoint point);

/// Notes name only what the diagram shows, and moves to one place share a note.
QStringList notesOf(const Diagram &diagram, const Language &say = {});

/// For notations with one text for both, and so always in English: "Black lives (4 at a; 7 at 1)".
QString captionWithNotes(const Diagram &diagram);

/// The reverse. Notes in final brackets become moves again if all of them make sense, and otherwise stay in the
/// caption.
void setCaptionWithNotes(Diagram &diagram, const QString &text);

/// The first of a, b, ... z, aa, ab ... that labels no point in either case.
QString firstUnusedLetter(const Diagram &diagram);

} // namespace stonecell::go
