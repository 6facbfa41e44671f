#pragma once

#include "core/language/Language.h"
#include "core/page/Figure.h"
#include "core/web/CssSheet.h"
#include "core/web/Html.h"

// The controls with which a reader tries a problem, which need no script. resources/web/trial.css says how they work.

namespace stonecell {

struct HtmlTrial
{
    Html controls;        ///< for a figure that has the overlayClass()
    Html words;           ///< for after the figure
    QString problemClass; ///< for the element around both
};

HtmlTrial htmlTrial(const Trial &trial, const QString &idPrefix, const Language &say, CssSheet &sheet);

} // namespace stonecell
