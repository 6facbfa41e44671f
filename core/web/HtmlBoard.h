#pragma once

#include "core/scene/Scene.h"
#include "core/web/CssRule.h"
#include "core/web/Html.h"

// A scene as HTML.

namespace stonecell {

class CssSheet;

/// The drawing of one scene, hidden from screen readers: a CSS grid with one span for each occupied cell.
/// Its classes are added to the sheet. Of a changing scene, it shows the frame that the custom property --frame names.
/// Inline, it is made only of elements that a paragraph may hold. The overlay comes last in the grid.
Html htmlBoard(const Scene &scene, bool isInline, CssSheet &sheet, const Html &overlay = {});

/// Controls cannot be within the drawing, where no screen reader would find them. In a figure that is a grid with the
/// board in its first area, and has this class, resources/web/overlay.css lays a part of the class `over` on the cell
/// that overlayStyle() names.
QString overlayClass(const Scene &scene, CssSheet &sheet);
CssDeclarations overlayStyle(const Scene &scene, QPoint cell);

} // namespace stonecell
