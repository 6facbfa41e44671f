#include "core/backgammon/Table.h"

namespace stonecell::backgammon {
namespace {

// All are tenths of a cell, and so whole pixels at the usual 30.
constexpr double rim = 0.3;
constexpr double wordsHeight = 1.2;
constexpr double railHeight = 0.7;
constexpr double pointLength = 5;
constexpr double middleGap = 1.4;
constexpr double sideWidth = 1.1;
constexpr double halfWidth = 6;
constexpr double barWidth = 1.2;
constexpr double cubeSide = 0.9;

constexpr double outerLeft = 3 * rim + sideWidth;
constexpr double homeLeft = outerLeft + halfWidth + barWidth;
constexpr double trayLeft = homeLeft + halfWidth + rim;
constexpr double boardWidth = trayLeft + sideWidth + 2 * rim;

constexpr double playTop = wordsHeight + railHeight;
constexpr double playHeight = 2 * pointLength + middleGap;
constexpr double stacksTop = playTop + pointLength + middleGap;
constexpr double playBottom = playTop + playHeight;
constexpr double boardHeight = playBottom + playTop;

} // namespace

QRectF Table::board()
{
    return {0, 0, boardWidth, boardHeight};
}

QRectF Table::frame()
{
    return board().adjusted(rim, wordsHeight, -rim, -wordsHeight);
}

QRectF Table::rail(bool isTop)
{
    return {rim, isTop ? wordsHeight : playBottom, frame().width(), railHeight};
}

QRectF Table::words(Player player, double left, double width) const
{
    return {left, player == m_nearPlayer ? boardHeight - wordsHeight : 0, width, wordsHeight};
}

QRectF Table::half(bool isHomeSide) const
{
    return oriented({isHomeSide ? homeLeft : outerLeft, playTop, halfWidth, playHeight}, false);
}

QRectF Table::cubeHolder() const
{
    return oriented({2 * rim, playTop, sideWidth, playHeight}, false);
}

QRectF Table::cube(std::optional<Player> owner) const
{
    constexpr double gap = (sideWidth - cubeSide) / 2;
    const double top = owner ? playBottom - gap - cubeSide : (boardHeight - cubeSide) / 2;
    return oriented({2 * rim + gap, top, cubeSide, cubeSide}, owner && owner != m_nearPlayer);
}

QRectF Table::field(Player player) const
{
    return {player == m_nearPlayer ? homeLeft : outerLeft, stacksTop - middleGap, halfWidth, middleGap};
}

QRectF Table::place(Player player, int number) const
{
    QRectF box(trayLeft, stacksTop, sideWidth, pointLength);
    if (number == barNumber) {
        box = {homeLeft - barWidth, stacksTop, barWidth, pointLength};
    } else if (isPoint(number)) {
        const int fromTray = std::min(number, opposite(number));
        box = {homeLeft + halfWidth - fromTray - (fromTray > 6 ? barWidth : 0), stacksTop, 1, pointLength};
    }
    return oriented(box, isAtTop(player, number));
}

bool Table::isAtTop(Player player, int number) const
{
    return (player != m_nearPlayer) != (isPoint(number) && number > 12);
}

int Table::room(int number)
{
    return number == trayNumber ? chequersEach : int(pointLength);
}

QRectF Table::chequer(Player player, int number, int height) const
{
    constexpr double trayMargin = 0.1;
    const QRectF box = place(player, number);
    const bool isTray = number == trayNumber;
    // In the tray they stand on edge. On the bar they start from the middle of the board.
    const double pitch = isTray ? pointLength / chequersEach : 1;
    const QSizeF size = isTray ? QSizeF(sideWidth - 2 * trayMargin, 0.8 * pitch) : QSizeF(1, 1);
    const double along = std::clamp(height, 0, room(number) - 1) * pitch + (pitch - size.height()) / 2;
    const bool growsDown = isAtTop(player, number) != (number == barNumber);
    return {QPointF(box.center().x() - size.width() / 2,
                    growsDown ? box.top() + along : box.bottom() - along - size.height()),
            size};
}

QRectF Table::tally(Player player) const
{
    return oriented({trayLeft, stacksTop - middleGap / 2, sideWidth, middleGap / 2}, player != m_nearPlayer);
}

QRectF Table::oriented(QRectF box, bool isTop) const
{
    if (m_homeIsLeft)
        box.moveLeft(boardWidth - box.right());
    if (isTop)
        box.moveTop(boardHeight - box.bottom());
    return box;
}

} // namespace stonecell::backgammon
