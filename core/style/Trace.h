#pragma once

#include "core/style/Element.h"
#include "core/style/StyleSheet.h"

// What a sheet did to each element, for whoever is writing it.

namespace stonecell {

/// It points into the tree and into the sheet.
struct StyledElement
{
    const Element *element = nullptr;
    int parent = -1;
    Style style;
    QList<const StyleRule *> rules; ///< all that match, in source order
    QRectF box;                     ///< in cells

    /// Whether a later declaration takes the place of this one, or `color` that of `background`.
    bool overrides(const Declaration &declaration) const;
    /// Those that nothing overrides.
    QList<const Declaration *> declarations() const;
};

/// Every element, numbered as Placement::source numbers them.
QList<StyledElement> styleTree(const Element &root, const StyleSheet &sheet);

/// A line for each element: `point 18 88 @ 249 139 with uri("odd.jpg") by [79, 80]`. Imported rules have no number.
QString traceOf(const Element &root, const StyleSheet &sheet);

/// The tree with the properties that rules set on each element as its attributes.
Element withProperties(const Element &root, const StyleSheet &sheet);

/// An element and its ancestors, from the root down and without their children. That is all that decides its style.
using ElementPath = QList<Element>;

ElementPath pathTo(const QList<StyledElement> &tree, int index);

} // namespace stonecell
