#pragma once

#include "core/language/Language.h"
#include "core/scene/Scene.h"

// Japanese, Korean and the two kinds of Chinese draw the same characters differently. A browser goes by `lang`, but Qt
// only by the user's locale, so each language's file names its fonts.

namespace stonecell {

/// With the language's family for whatever the font's own lack.
Font withRegionalFont(Font font, const Language &say);
Scene withRegionalFonts(Scene scene, const Language &say);

} // namespace stonecell
