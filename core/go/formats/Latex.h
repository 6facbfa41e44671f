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

/// Both packages know only square boards. This is the place of a diagram's view on one.
struct SquareBoard
{
    /// Refuses a view that no board up to that size can hold, and warns if an edge has to change.
    static Result<SquareBoard> around(const Diagram &diagram, int largest, const QString &package, Warnings &warnings);

    /// From 1 at the left, and from 1 at the bottom.
    int column(QPoint point) const { return point.x() + offset.x() + 1; }
    int row(QPoint point) const { return side - point.y() - offset.y(); }
    QString columnLetter(QPoint point) const;

    int side = 0;
    QPoint offset;
    bool isOwn = false; ///< It is the diagram's own board, so its coordinates are true.
};

} // namespace stonecell::go
