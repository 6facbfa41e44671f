#pragma once

#include <QList>
#include <QRect>

namespace stonecell::go {

enum class Stone : quint8 { None, Black, White };

constexpr Stone opponent(Stone stone)
{
    return stone == Stone::Black ? Stone::White : Stone::Black;
}

constexpr Qt::Edges allEdges = Qt::TopEdge | Qt::RightEdge | Qt::BottomEdge | Qt::LeftEdge;

/// The sides of the area on which the point lies.
Qt::Edges sidesAt(QRect area, QPoint point);
/// The sides of the area that a part of it extends to.
Qt::Edges sidesReached(QRect area, QRect part);

/// Stones on a grid, and the rule of capture.
class Board
{
public:
    /// Beyond an open edge the board goes on unseen, so a group that touches one is never captured.
    explicit Board(QSize size, Qt::Edges openEdges = {});

    QRect rect() const { return m_rect; }
    Stone at(QPoint point) const { return m_stones[indexOf(point)]; }
    void set(QPoint point, Stone stone) { m_stones[indexOf(point)] = stone; }

    struct Captures
    {
        int enemy = 0;
        int own = 0;
    };

    /// Places the stone whatever was there, then removes enemy groups without liberties, and last the mover's own.
    /// Nothing is refused: records hold illegal moves.
    Captures play(QPoint point, Stone stone);

    bool operator==(const Board &) const = default;

private:
    /// QRect::contains() is a call into Qt, which would cost more than the rest of a move.
    bool has(QPoint point) const
    {
        return uint(point.x()) < uint(m_rect.width()) && uint(point.y()) < uint(m_rect.height());
    }
    int indexOf(QPoint point) const { return point.y() * m_rect.width() + point.x(); }
    int removeIfDead(QPoint start);

    QRect m_rect;
    Qt::Edges m_openEdges;
    QList<Stone> m_stones;
};

} // namespace stonecell::go
