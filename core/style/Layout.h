#pragma once

#include "core/scene/Scene.h"
#include "core/style/Element.h"
#include "core/style/StyleSheet.h"

// From an element tree and a theme to a scene.

namespace stonecell {

class Stylist;

/// Styles a tree and draws it, parents before children. Elements in cells must come row by row.
Scene layOut(const Element &root, const StyleSheet &sheet);
/// The same, but quicker for a series of trees, since the stylist remembers what it has drawn.
Scene layOut(const Element &root, Stylist &stylist);

} // namespace stonecell
