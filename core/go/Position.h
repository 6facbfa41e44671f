#pragma once

#include "core/go/Settings.h"

namespace stonecell::go {

struct Move
{
    Stone color = Stone::Black;
    std::optional<QPoint> point; ///< none for a pass

    bool operator==(const Move &) const = default;
};

bool hasMove(const Node &node);
std::optional<Move> moveOf(const Node &node, QRect board);
void writeMove(Node &node, const Move &move);

/// The property that sets up this stone: AB, AW or AE.
QStringView setUpProperty(Stone stone);
/// The stones that the node adds, and as Stone::None those that it clears.
QList<std::pair<QPoint, Stone>> setUpOf(const Node &node, QRect board);

/// The smallest rectangle around the points of the node's VW, which also serves old files that name two corners.
QRect viewOf(const Node &node, QRect board);

/// The value of PM.
enum class Numbering { None, True, FromLastHundred };

/// The state of play, and all that nodes inherit, at some point along a line.
struct Position
{
    /// Before the root.
    explicit Position(const BoardSettings &settings);

    void apply(const Node &node);

    Board board;
    Stone toPlay = Stone::Black;
    int moveCount = 0;
    int moveNumber = 0; ///< of the last move; MN sets it apart from the count
    int capturedByBlack = 0;
    int capturedByWhite = 0;

    QRect view;
    QList<QPoint> dimmed;
    Numbering numbering = Numbering::True;
    FigureSettings figure;
};

} // namespace stonecell::go
