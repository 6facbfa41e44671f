#pragma once

#include "core/page/Page.h"
#include "core/web/CssSheet.h"
#include "core/web/Html.h"

// The blocks of a page as HTML, apart from the CSS that they need.

namespace stonecell {

struct HtmlBlocks
{
    Html html;
    Css css;
};

/// In pixels.
int widestBoard(const Page &page, int least);

/// Without a header to hold the title, the user's own comes first, as a heading. Where several pages
/// become one, their players share a script: the flag says whether it has been written, and is then set.
HtmlBlocks htmlBlocks(const Page &page, CssUse use, bool hasHeader, bool *hasPlayerScript = nullptr);

} // namespace stonecell
