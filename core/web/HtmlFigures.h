#pragma once

#include "core/scene/Scene.h"

namespace stonecell {

struct HtmlFigures
{
    QString css;
    QString html;
};

/// The introduction and the figures of a page, with their commentary, and the answers folded beneath their questions.
HtmlFigures htmlFigures(const Page &page);

} // namespace stonecell
