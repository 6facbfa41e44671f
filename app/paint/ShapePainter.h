#pragma once

#include "core/scene/Pixels.h"

#include <QColor>
#include <QFont>
#include <QImage>

class QPainter;
class QPainterPath;

// The shapes of a scene, for QPainter.

namespace stonecell {

QColor toQColor(Color color);

/// The font at a whole number of pixels, unhinted, so that it can be scaled freely.
QFont toQFont(const Font &font, int pixelSize);

QImage transparentImage(QSize size);
/// Opaque, as a reader sees it on a page.
QImage onWhite(const QImage &picture);

QPainterPath outline(const BoxShape &shape, double inset);

/// Draws a shape as vectors. The text matters only to a TextShape.
void paintShape(QPainter &painter, const PixelShape &shape, const QString &text = {});

} // namespace stonecell
