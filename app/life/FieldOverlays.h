#pragma once

#include "app/life/CellPainter.h"
#include "core/life/Pattern.h"

class QPainter;

// What is painted over the cells of the Life field.

namespace stonecell::life {

/// Which aids to understanding are drawn.
struct Overlays
{
    bool ages = true;
    bool neighbours = false;
    bool fates = false;
};

/// Smaller cells have no room for counts and fates.
constexpr int smallestCellWithOverlay = 9;

// These paint in the viewport's pixels.
void paintOutlook(QPainter &painter, const Pattern &pattern, const Viewport &viewport, Overlays overlays,
                  const CellPainter &cells);
void paintSelection(QPainter &painter, const QPolygonF &outline, bool isFloating);

} // namespace stonecell::life
