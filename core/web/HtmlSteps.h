#pragma once

#include "core/scene/Scene.h"

namespace stonecell {

class CssSheet;

/// The controls with which a reader steps through the frames of the figure that holds them, and each step's words.
/// Radio buttons of one name are one group in the whole page, so `identity` must tell this replay from any other.
QString htmlSteps(const QList<Paragraph> &steps, const QString &identity, CssSheet &sheet);

} // namespace stonecell
