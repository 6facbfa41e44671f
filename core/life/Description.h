#pragma once

#include "core/life/Pattern.h"

// A Life pattern in words.

namespace stonecell::life {

/// The pattern for a screen reader: its rule, grid, generation and size, and for a small one what it does and its
/// cells. What cells would do alone is not worth telling beside a picture in which they run among others.
QString describe(const Pattern &pattern, bool tellsBehaviour = true);

} // namespace stonecell::life
