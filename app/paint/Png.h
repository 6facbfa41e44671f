#pragma once

#include "core/scene/Scene.h"
#include "core/text/Diagnostic.h"

#include <QImage>

namespace stonecell {

/// The figure with its caption and notes, at the scene's cell size. Needs a QGuiApplication, for fonts.
Result<QImage> renderPicture(const Figure &figure);

/// The same picture as a PNG file, which carries the description as text.
Result<QByteArray> pngPicture(const Figure &figure);

} // namespace stonecell
