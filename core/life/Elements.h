#pragma once

#include "core/life/Pattern.h"
#include "core/style/Element.h"

// Life cells as an element tree.

namespace stonecell::life {

/// What a picture of the pattern shows: its cells and a margin, within the grid.
BigRect areaAround(const Pattern &pattern);

/// The tree that themes style, which docs/themes.md lists. The cells lie within the size, from the origin.
/// The size at which they will be drawn lets a theme simplify cells that are only a few pixels wide.
Element elementsOf(const Cells &cells, QSize size, int cellPixels);

/// The same for successive generations, side by side and numbered, in as many rows as suit a page.
Element stripOf(const QList<Cells> &generations, const BigInt &first, QSize size, int cellPixels);

/// One live cell as the editor shows it, after so many generations.
Element cellOfAge(int age, QPoint place);

} // namespace stonecell::life
