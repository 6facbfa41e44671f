#pragma once

#include "core/page/Paragraph.h"
#include "core/web/Html.h"

// The controls of a replay.

namespace stonecell {

class CssSheet;

/// The controls with which a reader steps through the frames of the figure that holds them, and each step's words.
/// Radio buttons of one name are one group, so each replay has a form of its own. Within a page's own form that is
/// dropped, and then only `identity` tells this replay from another.
Html htmlSteps(const QList<Paragraph> &steps, const QString &identity, CssSheet &sheet);

} // namespace stonecell
