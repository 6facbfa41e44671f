#pragma once

#include "core/scene/Scene.h"

namespace stonecell {

class CssSheet;

/// The board of a figure with an applet. All that does not float is one SVG path of dots, in the colour and outline of
/// the scene's last glyph. That is far smaller than spans, and the script can redraw it and know nothing of the theme.
QString htmlAppletBoard(const Scene &scene, CssSheet &sheet);

} // namespace stonecell
