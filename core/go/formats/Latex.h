#pragma once

#include "core/go/Diagram.h"
#include "core/latex/LatexPage.h"

// LaTeX for the packages psgo and igo. Both are written only.

namespace stonecell::go {

constexpr QStringView psgoPreamble =
    u"% psgo draws in PostScript: compile with xelatex, or with latex, dvips and ps2pdf.\n\\usepackage{psgo}\n";
constexpr QStringView igoPreamble = u"\\usepackage{amssymb}\n\\usepackage{igo}\n";

/// The commands that draw a diagram. Where the package needs other labels, the diagram gets them, so that its notes can
/// follow.
Result<QString> drawInPsgo(Diagram &diagram, Warnings &warnings);
Result<QString> drawInIgo(Diagram &diagram, Warnings &warnings);

} // namespace stonecell::go
