#pragma once

#include "core/page/Figure.h"
#include "core/web/CssRule.h"

// A changing scene is drawn once, and a custom property, --frame, says which of its parts show.

namespace stonecell {

/// The `opacity` of a part whose style is framesStyle().
CssDeclaration frameOpacity();

/// It is shown from frame --f until frame --u, or only in frame --o.
CssDeclarations framesStyle(Frames frames);

/// Rules that count --frame round and round on the selected element, unless the reader wants less motion.
CssRules loopRules(const QStringList &selector, const Loop &loop);

} // namespace stonecell
