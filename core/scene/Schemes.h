#pragma once

#include "core/scene/Scene.h"

namespace stonecell {

/// One scene from two of the same element tree. What both draw of an element is placed once, with a glyph that has both
/// looks. A back end that knows only one look draws the light scene.
Scene withDarkSide(const Scene &light, Scene dark);

} // namespace stonecell
