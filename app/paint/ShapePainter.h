#pragma once

#include "core/scene/Pixels.h"

#include <QColor>

class QPainter;

namespace stonecell {

QColor toQColor(Color color);

/// Draws a shape as vectors. The text matters only to a TextShape.
void paintShape(QPainter &painter, const PixelShape &shape, const QString &text = {});

} // namespace stonecell
