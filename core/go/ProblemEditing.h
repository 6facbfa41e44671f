#pragma once

#include "core/go/Editing.h"
#include "core/go/Problem.h"

// The edits that make a record a problem. The current line is the cursor's trail, as far as its end.

namespace stonecell::go {

/// What the properties at the end of the current line say, whatever its words do.
Verdict markOfLine(const Cursor &cursor);
/// What a reader is told there, which may come from words or from the other lines.
Verdict verdictOfLine(const Cursor &cursor);

/// Writes TE or BM if the line ends with the solver's move, and otherwise GB or GW. The problem starts where it did.
Result<void> markLine(Cursor &cursor, Verdict verdict);

bool startsProblem(const Cursor &cursor);
/// A game has at most one start.
void setStartsProblem(Cursor &cursor, bool starts);

} // namespace stonecell::go
