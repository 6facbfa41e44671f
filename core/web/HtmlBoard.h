#pragma once

#include "core/scene/Scene.h"

namespace stonecell {

class CssSheet;

/// The drawing of one scene, hidden from screen readers: a CSS grid with one span for each occupied cell.
/// Its classes are added to the sheet. Of a changing scene, it shows the frame that the custom property --frame names.
/// Inline, it is made only of elements that a paragraph may hold.
QString htmlBoard(const Scene &scene, bool isInline, CssSheet &sheet, const QString &extraClass = {});

} // namespace stonecell
