#pragma once

#include "core/go/Diagram.h"
#include "core/go/GameTree.h"

namespace stonecell::go {

/// The nodes of one figure, as indexes into a Line. Both ends are included.
struct Stretch
{
    qsizetype first = 0;
    qsizetype last = 0;
    bool isNumbered = true; ///< If not, the figure is the position at the last node.
};

struct Crop
{
    enum class Kind { OwnView, WholeBoard, AroundStones, Area };

    Kind kind = Kind::OwnView;
    QRect area;
};

struct FigureOptions
{
    Crop crop;
    std::optional<int> firstNumber;
};

/// Draws stretches, given in order, as Go books do. Stones that are captured within a figure stay drawn, and a point
/// shows its first occupant, so a later move there becomes a note such as "7 at 1". A figure has the markup of all its
/// nodes, except that a move number wins over a mark on the same stone.
QList<Diagram> drawFigures(const GameTree &tree, const Line &line, const QList<Stretch> &stretches,
                           const FigureOptions &options = {});

} // namespace stonecell::go
