#pragma once

#include "core/language/Language.h"
#include "core/scene/Scene.h"

// Japanese, Korean and the two kinds of Chinese draw the same characters differently. A browser goes by `lang`, but Qt
// only by the user's locale, so each language's file names its fonts.

namespace stonecell {

/// With the language's family in place of our usual ones. Those that a theme has chosen stay first.
Font withRegionalFont(Font font, const Language &say);
/// The same for the caption, and for whatever shows Han characters on the board.
Scene withRegionalFonts(Scene scene, const Language &say);

} // namespace stonecell
