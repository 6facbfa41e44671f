#pragma once

#include "core/scene/Shape.h"
#include "core/web/CssRule.h"

// Shapes as native CSS. `--c` is the size of a cell, which is also one em except in a span that holds text.

namespace stonecell {

class CssSheet;

/// The value of `background` for a fill.
QString cssFill(const Fill &fill, CssSheet &sheet);

/// Layers of a span's `background`.
QString cssLayers(const LineShape &shape, CssSheet &sheet);
QString cssLayers(const LatticeShape &shape, CssSheet &sheet);

/// The declarations of a pseudo-element.
CssDeclarations cssPseudoElement(const BoxShape &shape, CssSheet &sheet);
CssDeclarations cssPseudoElement(const PolygonShape &shape, QSize glyphSize);

/// The declarations of a span that is itself the box, which must start at its corner.
CssDeclarations cssWholeSpan(const BoxShape &shape, CssSheet &sheet);

/// The declarations of a span with text, for CssSheet::addTextSpans().
CssDeclarations cssTextSpan(const TextShape &shape, CssSheet &sheet);
/// The same for text within a cell. Where a small screen would make it illegible, it grows, and closes up to fit.
CssDeclarations cssLegibleTextSpan(const TextShape &shape, CssSheet &sheet);

} // namespace stonecell
