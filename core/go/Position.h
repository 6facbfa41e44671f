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
/// Whether a value of B or W is a point of the board or a pass.
bool isPlayable(const QString &value, QRect board);
/// Whether the node has a move that is neither. It changes the board no more than a pass does.
bool hasUnreadableMove(const Node &node, QRect board);
void writeMove(Node &node, const Move &move);

/// The property that sets up this stone: AB, AW or AE.
QStringView setUpProperty(Stone stone);
/// The stones that the node adds, and as Stone::None those that it clears.
QList<std::pair<QPoint, Stone>> setUpOf(const Node &node, QRect board);

/// The points that a VW shows.
struct View
{
    /// Two single points are corners, as in old files.
    static View of(const QStringList &values, QRect board);
    /// The values of a VW that shows the same.
    QStringList values(QRect board) const;
    bool shows(QPoint point) const { return bounds.contains(point) && !holes.contains(point); }

    QRect bounds;
    QList<QPoint> holes; ///< within the bounds

    bool operator==(const View &) const = default;
};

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

    View view;
    QList<QPoint> dimmed;
    Numbering numbering = Numbering::True;
    FigureSettings figure;
};

} // namespace stonecell::go
