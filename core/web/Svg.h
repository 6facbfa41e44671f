#pragma once

#include "core/language/Language.h"
#include "core/page/Figure.h"

// A figure as SVG.

namespace stonecell {

/// The SVG of some e-book readers inherits nothing, so for them each text must state its font and its alignment.
enum class SvgText { Inheriting, SelfContained };

/// A standalone picture: each glyph once in `defs`, and a `use` for each placement.
/// It keeps to what even simple readers support: no symbols, patterns or CSS, and a clip only to round an image.
QByteArray svgPicture(const Loop &figure, const QString &title, const Language &say = {},
                      SvgText text = SvgText::Inheriting);

} // namespace stonecell
