#pragma once

#include "core/scene/Scene.h"

class QPainter;

// A scene as vectors on paper.

namespace stonecell {

/// In cells, with its padding.
QSizeF printedSize(const Scene &scene);

/// Draws a scene for paper, as vectors and real text, with cells of so many of the painter's units.
void printBoard(QPainter &painter, const Scene &scene, QPointF topLeft, double cellSize);

} // namespace stonecell
