#pragma once

#include "core/language/Language.h"
#include "core/page/Figure.h"
#include "core/web/CssSheet.h"
#include "core/web/Html.h"

// The controls of a replay, which need no script. resources/web/steps.css says how they work.

namespace stonecell {

struct HtmlSteps
{
    Html controls;
    QString figureClasses;
};

/// A step's id is the prefix, in a variation "v" and that line's number, and then "m" and its own. One whose number is
/// taken has "s" and its index.
HtmlSteps htmlSteps(const Steps &replay, const QString &idPrefix, const Language &say, CssSheet &sheet);

} // namespace stonecell
