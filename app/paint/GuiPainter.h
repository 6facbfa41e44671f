#pragma once

#include "app/publish/Painter.h"

namespace stonecell {

/// It needs a QGuiApplication.
const Painter &guiPainter();

} // namespace stonecell
