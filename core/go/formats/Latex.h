#pragma once

#include "core/go/Diagram.h"
#include "core/latex/LatexPage.h"

// LaTeX for the packages psgo and igo. Both are written only.

namespace stonecell::go {

struct LatexPackage
{
    QString preamble;
    /// The commands that draw a diagram. Where the package needs other labels, the diagram gets them, so that its notes
    /// can follow.
    Result<QString> (*draw)(Diagram &diagram, Warnings &warnings);
};

LatexPackage psgoPackage();
LatexPackage igoPackage();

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
