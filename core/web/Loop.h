#pragma once

#include "core/scene/Scene.h"

// A changing scene is drawn once, and a custom property, --frame, says which of its parts show.

namespace stonecell {

/// The `opacity` of a part whose style is framesStyle().
constexpr QStringView frameOpacity =
    u"opacity:min(var(--frame) + 1 - var(--f,var(--o)),var(--u,var(--o,1e9) + 1) - var(--frame))";

/// It is shown from frame --f until frame --u, or only in frame --o.
QString framesStyle(Frames frames);

/// Rules that count --frame round and round on the selected element, unless the reader wants less motion.
QString loopRules(const QString &selector, const Figure &figure);

} // namespace stonecell
