#pragma once

#include "core/scene/Scene.h"
#include "core/web/CssSheet.h"

namespace stonecell {

struct HtmlFigures
{
    Css css;
    QString html;
};

/// The introduction and the figures of a page, with their commentary, and the answers folded beneath their questions.
HtmlFigures htmlFigures(const Page &page, CssUse use, bool showsTitle = false);

} // namespace stonecell
