#pragma once

#include "core/go/Figures.h"
#include "core/page/Paragraph.h"

// The words of a record, as they stand beside its figures.

namespace stonecell::go {

/// The text of C. Some programs repeat the property.
QString commentOf(const Node &node);

/// A blank line starts a new paragraph.
QList<Paragraph> paragraphsOf(const QString &text);

/// "Black 21 at D4", "White 22 passes", "Start". The position is the one after the node.
QString nodeTitle(const Node &node, const Position &after, bool isHidden = false);

/// "Black 21", with the number that the figure prints; empty if it prints none for that node.
QString moveName(const Trail &trail, qsizetype index, const DrawnFigure &figure);

/// The comments, names and judgements of the nodes from `first` to `last`, each led by the name of its move.
QList<Paragraph> commentaryOf(const Trail &trail, qsizetype first, qsizetype last, const DrawnFigure &figure);

} // namespace stonecell::go
