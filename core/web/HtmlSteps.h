#pragma once

#include "core/scene/Scene.h"

namespace stonecell {

class CssSheet;

/// The controls with which a reader steps through the frames of the figure that holds them, and each step's words.
QString htmlSteps(const QList<Paragraph> &steps, CssSheet &sheet);

} // namespace stonecell
