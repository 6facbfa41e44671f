#pragma once

#include "core/life/Pattern.h"

namespace stonecell::life {

/// The pattern for a screen reader: its rule, grid, generation and size, and for a small one its cells, row by row.
QString describe(const Pattern &pattern);

} // namespace stonecell::life
