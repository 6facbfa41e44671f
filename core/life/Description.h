#pragma once

#include "core/life/Pattern.h"

namespace stonecell::life {

/// The pattern for a screen reader: its rule, grid, generation and size, and for a small one what it does and its
/// cells.
QString describe(const Pattern &pattern);

} // namespace stonecell::life
