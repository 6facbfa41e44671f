#pragma once

#include "app/publish/Export.h"

// The Painter of the program that has Qt's GUI libraries.

namespace stonecell {

/// It needs a QGuiApplication.
const Painter &guiPainter();

} // namespace stonecell
