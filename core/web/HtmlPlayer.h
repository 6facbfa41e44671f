#pragma once

#include "core/scene/Scene.h"
#include "core/web/Html.h"

// The parts of a playable figure that other figures lack.

namespace stonecell {

class CssSheet;

/// The board of a player. All that does not float is one SVG path of dots, in the colour and outline of
/// the scene's last glyph. That is far smaller than spans, and the script can redraw it and know nothing of the theme.
Html htmlPlayerBoard(const Scene &scene, CssSheet &sheet);

/// It finds its figures by their data-applet attribute.
Html htmlPlayerScript();

} // namespace stonecell
