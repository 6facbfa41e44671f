#pragma once

#include "core/go/Problem.h"

#include <QColor>

class QPainter;

// How the editor shows a problem's verdicts and its start, and the sign of a move. Each has a shape as well as a
// colour.

namespace stonecell::go {

/// Dark enough for white to be read on it.
QColor colorOf(Verdict verdict);

/// A tick or a cross on a disc, and nothing for Verdict::None.
void paintVerdict(QPainter &painter, Verdict verdict, QPointF centre, double radius);
/// An arrowhead on a disc.
void paintProblemStart(QPainter &painter, QPointF centre, double radius);
/// One of moveSigns() on a disc, and nothing for an empty one.
void paintMoveSign(QPainter &painter, const QString &sign, QPointF centre, double radius);

} // namespace stonecell::go
