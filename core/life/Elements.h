#pragma once

#include "core/life/FlatPlanes.h"
#include "core/life/Pattern.h"
#include "core/life/ViewerScript.h"
#include "core/style/Element.h"

// Life cells as an element tree.

namespace stonecell::life {

/// What a picture of the pattern shows: its cells and annotations and a margin, within the grid.
BigRect areaAround(const Pattern &pattern);

/// What every picture of one pattern shares.
struct Field
{
    QSize size;
    Rule rule;
    std::optional<bool> showsGrid; ///< if a viewer script says so
    QList<Annotation> annotations; ///< counted from the top left
};

/// The tree that themes style, which docs/themes.md lists. The cells lie within the field, from the origin.
/// The size at which they will be drawn lets a theme simplify cells that are only a few pixels wide.
Element elementsOf(const FlatPlanes &cells, const Field &field, int cellPixels);

/// The same for successive generations, side by side and numbered, in as many rows as suit a page.
Element stripOf(const QList<FlatPlanes> &generations, const BigInt &first, const Field &field, int cellPixels);

/// `colors` are the rule's. With none, the cells are simply alive.
Element cellsOfState(State state, const CellList &places, const QList<Color> &colors);

/// One live cell as the editor shows it, after so many generations.
Element cellOfAge(int age, QPoint place);

} // namespace stonecell::life
