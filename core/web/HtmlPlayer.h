#pragma once

#include "core/language/Language.h"
#include "core/page/Playable.h"
#include "core/web/CssSheet.h"
#include "core/web/Html.h"

// A Life player as HTML.

namespace stonecell {

struct HtmlPlayer
{
    Html board;
    Html controls; ///< within the figure
};

HtmlPlayer htmlPlayer(const Playable &player, const Language &say, CssSheet &sheet);

} // namespace stonecell
