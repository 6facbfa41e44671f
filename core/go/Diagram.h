#pragma once

#include "core/go/Board.h"
#include "core/scene/Color.h"

#include <QStringList>

namespace stonecell::go {

enum class Mark : quint8 { None, Triangle, Square, Circle, Cross, Selected };

/// The names that JSON and themes use: "black", "triangle", "top".
QString stoneName(Stone stone);
QString markName(Mark mark);
QStringList edgeNames(Qt::Edges edges); ///< clockwise from the top
Qt::Edges edgesNamed(const QStringList &names);

struct LabelStyle
{
    bool isBold = false;
    bool isItalic = false;
    std::optional<Color> color;

    bool operator==(const LabelStyle &) const = default;
};

struct Intersection
{
    Stone stone = Stone::None;
    std::optional<int> number; ///< of the move that placed the stone
    Mark mark = Mark::None;
    QString label;
    LabelStyle labelStyle;
    bool isStar = false;
    Stone territory = Stone::None;
    bool isDimmed = false;

    bool operator==(const Intersection &) const = default;
};

struct Connector
{
    QPoint from;
    QPoint to;
    bool isArrow = false;

    bool operator==(const Connector &) const = default;
};

/// One still picture of a board. Drawing and describing need nothing else.
class Diagram
{
public:
    explicit Diagram(QSize boardSize = {19, 19});

    QRect board() const { return m_board; }
    Intersection &at(QPoint point) { return m_points[point.y() * m_board.width() + point.x()]; }
    const Intersection &at(QPoint point) const { return m_points[point.y() * m_board.width() + point.x()]; }

    /// The sides of the view that are edges of the board.
    Qt::Edges edges() const;
    QString nameOf(QPoint point) const;
    /// The points in view, by column and then upward: the order in which people list them.
    QList<QPoint> visiblePoints() const;

    bool operator==(const Diagram &) const = default;

    QRect view;          ///< the part of the board that is shown
    Qt::Edges openEdges; ///< the sides beyond which the board goes on, to an unknown extent
    QList<Connector> connectors;
    QStringList notes; ///< such as "7 at 1"
    QString caption;
    bool showsCoordinates = false;

private:
    QRect m_board;
    QList<Intersection> m_points;
};

} // namespace stonecell::go
