#pragma once

#include "core/go/Diagram.h"

#include <array>

// The codes of the tiles in Wikipedia's Goban template.

namespace stonecell::go {

/// The named parameters that switch on the edges, as in `u=u`.
constexpr std::array<std::pair<QStringView, Qt::Edge>, 4> edgeFlags{
    {{u"u", Qt::TopEdge}, {u"d", Qt::BottomEdge}, {u"l", Qt::LeftEdge}, {u"r", Qt::RightEdge}}};

/// The point that a {{Goban}} tile code stands for. An unknown code is kept in Intersection::tileCode.
Intersection readTileCode(const QString &code);

/// The code that is nearest to the point. It never changes a stone's colour.
QString writeTileCode(const Intersection &point);

/// Whether some code shows this number on a stone of this colour.
bool hasTileCode(int number, Stone color);

} // namespace stonecell::go
