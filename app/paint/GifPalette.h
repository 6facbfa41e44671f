#pragma once

#include <QImage>

// The choice of a GIF's colours.

namespace stonecell {

/// A picture in Format_RGB32 as one of at most 256 colours.
/// Qt falls back on a fixed colour cube beyond 256 colours, which ruins a texture. This splits the picture's own
/// colours where the error is largest, and so is exact up to 256.
QImage withPalette(const QImage &picture);

} // namespace stonecell
