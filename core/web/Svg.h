#pragma once

#include "core/language/Language.h"
#include "core/page/Figure.h"

// A figure as SVG.

namespace stonecell {

/// A standalone picture: each glyph once in `defs`, and a `use` for each placement.
/// It keeps to what even simple readers support: no symbols, patterns or CSS, and a clip only to round an image.
QByteArray svgPicture(const Loop &figure, const QString &title, const Language &say = {});

} // namespace stonecell
