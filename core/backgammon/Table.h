#pragma once

#include "core/backgammon/Diagram.h"

#include <QRectF>

namespace stonecell::backgammon {

/// Where the parts of a board lie, in cells: a cell is as wide as a chequer. Numbers are the player's own.
class Table
{
public:
    explicit Table(const Diagram &diagram) : m_nearPlayer(diagram.nearPlayer), m_homeIsLeft(diagram.homeIsLeft) {}

    static QRectF board();
    static QRectF frame();
    /// The rail at the top or the bottom, which carries the numbers.
    static QRectF rail(bool isTop);
    /// A part of the line of words on a player's side, from so far across.
    QRectF words(Player player, double left, double width) const;

    /// The playing surface to one side of the bar.
    QRectF half(bool isHomeSide) const;
    QRectF cubeHolder() const;
    QRectF cube(std::optional<Player> owner) const;
    /// Where a player rolls: to their own right.
    QRectF field(Player player) const;

    /// A point, or a player's part of the bar, or their tray.
    QRectF place(Player player, int number) const;
    bool isAtTop(Player player, int number) const;
    static int room(int number);
    /// The chequer at this height in a stack, from 0. Those that find no room share the last one's.
    QRectF chequer(Player player, int number, int height) const;
    /// Beside the tray, for the count of what it holds.
    QRectF tally(Player player) const;

private:
    /// From the board with its home on the right and all at the bottom, to where it is.
    QRectF oriented(QRectF box, bool isTop) const;

    Player m_nearPlayer;
    bool m_homeIsLeft;
};

} // namespace stonecell::backgammon
