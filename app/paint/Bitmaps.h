#pragma once

#include "core/base/Diagnostic.h"
#include "core/page/Figure.h"

#include <QImage>

// Figures as pixels.

namespace stonecell {

/// The figure with its caption and notes, at the scene's cell size. Needs a QGuiApplication, for fonts.
Result<QImage> renderPicture(const Figure &figure);

} // namespace stonecell
