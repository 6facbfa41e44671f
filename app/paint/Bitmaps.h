#pragma once

#include "core/base/Diagnostic.h"
#include "core/page/Figure.h"

#include <QImage>

// Figures as pixels, in PNG and JPEG.

namespace stonecell {

/// The figure with its caption and notes, at the scene's cell size. Needs a QGuiApplication, for fonts.
Result<QImage> renderPicture(const Figure &figure);

/// The same picture as a PNG file, which carries the description as text.
Result<QByteArray> pngPicture(const Figure &figure);

/// A JPEG file of so many pixels from the top left of the first cell, which can be laid edge to edge with others.
Result<QByteArray> jpegTile(const Scene &scene, int cellSize, QSize size);

} // namespace stonecell
