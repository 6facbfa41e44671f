#include "core/go/Diagram.h"

#include "core/go/Coordinates.h"
#include "core/text/Strings.h"

#include <array>

namespace stonecell::go {
namespace {

constexpr std::array<std::pair<Qt::Edge, QStringView>, 4> namedEdges{
    {{Qt::TopEdge, u"top"}, {Qt::RightEdge, u"right"}, {Qt::BottomEdge, u"bottom"}, {Qt::LeftEdge, u"left"}}};

} // namespace

QString stoneName(Stone stone)
{
    return stone == Stone::Black ? u"black"_s : u"white"_s;
}

QString markName(Mark mark)
{
    static const QStringList names{{}, u"triangle"_s, u"square"_s, u"circle"_s, u"cross"_s, u"selected"_s};
    return names[int(mark)];
}

QStringList edgeNames(Qt::Edges edges)
{
    QStringList names;
    for (const auto &[edge, name] : namedEdges) {
        if (edges & edge)
            names.append(name.toString());
    }
    return names;
}

Qt::Edges edgesNamed(const QStringList &names)
{
    Qt::Edges edges;
    for (const auto &[edge, name] : namedEdges)
        edges.setFlag(edge, names.contains(name));
    return edges;
}

Diagram::Diagram(QSize boardSize)
    : view(QPoint(), boardSize), m_board(view), m_points(boardSize.width() * boardSize.height())
{}

Qt::Edges Diagram::edges() const
{
    return sidesReached(m_board, view) & ~openEdges;
}

QString Diagram::nameOf(QPoint point) const
{
    return pointName(point, m_board.height());
}

QList<QPoint> Diagram::visiblePoints() const
{
    QList<QPoint> points;
    for (int x = view.left(); x <= view.right(); ++x) {
        for (int y = view.bottom(); y >= view.top(); --y)
            points.append({x, y});
    }
    return points;
}

} // namespace stonecell::go
