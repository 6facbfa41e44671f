#pragma once

#include "core/page/Page.h"

// A page as LaTeX. Its boards are drawn by a package that the caller brings.

namespace stonecell {

/// Gives the commands that draw a figure. It may change the figure's notes to suit them.
using LatexDrawer = std::function<Result<QString>(Figure &)>;

/// A whole document, or as a fragment all from the first heading or figure on.
Result<QString> latexPage(const Page &page, const QString &preamble, const LatexDrawer &draw, bool isFragment,
                          Warnings &warnings);

/// Text that LaTeX prints as it is.
QString escapeLatex(const QString &text);

} // namespace stonecell
