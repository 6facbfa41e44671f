#pragma once

#include "core/scene/Scene.h"
#include "core/style/Element.h"
#include "core/style/StyleSheet.h"

namespace stonecell {

/// Styles a tree and draws it, parents before children. Elements in cells must come row by row.
Scene layOut(const Element &root, const StyleSheet &sheet);

} // namespace stonecell
