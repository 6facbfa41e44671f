#pragma once

#include <QIcon>

// The window's icons.

namespace stonecell {

/// One of resources/icons. It is drawn at the screen's own resolution, and its `currentColor` follows the palette.
QIcon icon(const QString &name);

} // namespace stonecell
