#pragma once

#include "core/scene/Scene.h"

// From a position in a scene back to its element.

namespace stonecell {

struct Hit
{
    int source = 0; ///< as in Placement
    QRectF bounds;
};

/// What is drawn uppermost at a position. All is in cells.
std::optional<Hit> hitAt(const Scene &scene, QPointF position);

} // namespace stonecell
