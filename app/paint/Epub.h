#pragma once

#include "core/page/Page.h"

// A page as an EPUB 3.

namespace stonecell {

/// The same page gives the same bytes.
Result<QByteArray> epubOf(Page page);

} // namespace stonecell
