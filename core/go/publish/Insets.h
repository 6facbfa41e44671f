#pragma once

#include "core/go/Figures.h"

// Each comment starts its letters afresh, but a figure spans many comments. One whose letters or marks the figure would
// double, cover or hide gets a small diagram of its own: an inset.

namespace stonecell::go {

/// The indexes of those comments, in order. The figure is the range as it is drawn with the same options.
QList<qsizetype> commentsNeedingInsets(const Trail &trail, const NodeRange &range, const FigureOptions &options,
                                       const DrawnFigure &figure);

/// The position at an index with that node's markup. The figure's stones keep their numbers where there is room.
Diagram insetAt(const Trail &trail, qsizetype index, const DrawnFigure &figure);

} // namespace stonecell::go
