#pragma once

#include "core/publish/BoardKind.h"
#include "core/style/StyleSheet.h"

#include <QImage>

// Small pictures of boards, for the welcome page and the theme gallery.

namespace stonecell {

/// The element tree of a sample's cover.
Element coverOf(const Sample &sample);

/// The tree as the pipeline draws it, in the middle of a card of the board's own colour. The size is in pixels of the
/// widget, and the image is sharp enough for any screen.
QImage thumbnail(const Element &tree, const StyleSheet &sheet, QSize size);

} // namespace stonecell
