#pragma once

#include "core/scene/Scene.h"

namespace stonecell {

/// A whole document that needs no other file, no script and no image.
QByteArray htmlPage(const Page &page);

/// A style element and the figures, to paste into another page. Any number of fragments can share one page.
QByteArray htmlFragment(const Page &page);

} // namespace stonecell
