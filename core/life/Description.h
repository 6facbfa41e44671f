#pragma once

#include "core/language/Language.h"
#include "core/life/Behaviour.h"

// A Life pattern in words.

namespace stonecell::life {

/// "blinker × 4, loaf × 1"
QString inWords(const QList<Tally> &tallies, const Language &say = {});
/// "Spaceship of period 4, moving diagonally", with no full stop.
QString inWords(const Behaviour &behaviour, const Language &say = {});

/// The pattern for a screen reader: its rule, grid, generation and size, and for a small one what it does and its
/// cells. What cells would do alone is not worth telling beside a picture in which they run among others.
QString describe(const Pattern &pattern, bool tellsBehaviour = true, const Language &say = {});

} // namespace stonecell::life
