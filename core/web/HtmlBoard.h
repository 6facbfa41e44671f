#pragma once

#include "core/scene/Scene.h"

namespace stonecell {

class CssSheet;

/// The drawing of one scene, hidden from screen readers: a CSS grid with one span for each occupied cell.
/// Its classes are added to the sheet.
QString htmlBoard(const Scene &scene, CssSheet &sheet);

} // namespace stonecell
