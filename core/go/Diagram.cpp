#include "core/go/Diagram.h"

#include "core/base/Strings.h"
#include "core/go/Coordinates.h"

#include <QSet>

#include <array>

namespace stonecell::go {
namespace {

constexpr std::array<std::pair<Qt::Edge, QStringView>, 4> namedEdges{
    {{Qt::TopEdge, u"top"}, {Qt::RightEdge, u"right"}, {Qt::BottomEdge, u"bottom"}, {Qt::LeftEdge, u"left"}}};

constexpr std::array<std::pair<Qt::AlignmentFlag, QStringView>, 5> namedAlignments{{{Qt::AlignLeft, u"left"},
                                                                                    {Qt::AlignHCenter, u"center"},
                                                                                    {Qt::AlignRight, u"right"},
                                                                                    {Qt::AlignTop, u"top"},
                                                                                    {Qt::AlignBottom, u"bottom"}}};

template<typename Flags, typename Table>
QStringList namesOf(Flags flags, const Table &table)
{
    QStringList names;
    for (const auto &[flag, name] : table) {
        if (flags.testFlag(flag))
            names.append(name.toString());
    }
    return names;
}

template<typename Flags, typename Table>
Flags flagsNamed(const QStringList &names, const Table &table)
{
    Flags flags;
    for (const auto &[flag, name] : table)
        flags.setFlag(flag, names.contains(name));
    return flags;
}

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
    return namesOf(edges, namedEdges);
}

Qt::Edges edgesNamed(const QStringList &names)
{
    return flagsNamed<Qt::Edges>(names, namedEdges);
}

QStringList alignmentNames(Qt::Alignment alignment)
{
    return namesOf(alignment, namedAlignments);
}

Qt::Alignment alignmentNamed(const QStringList &names)
{
    return flagsNamed<Qt::Alignment>(names, namedAlignments);
}

Diagram::Diagram(QSize boardSize)
    : view(QPoint(), boardSize), m_board(view), m_points(boardSize.width() * boardSize.height())
{}

Qt::Edges Diagram::edges() const
{
    return sidesReached(m_board, view) & ~openEdges;
}

Qt::Edges Diagram::edgesAt(QPoint point) const
{
    return (sidesAt(view, point) & edges()) | at(point).ownEdges;
}

QList<Connector> Diagram::visibleConnectors() const
{
    QList<Connector> visible = connectors;
    visible.removeIf([this](const Connector &one) { return !view.contains(one.from) || !view.contains(one.to); });
    return visible;
}

void Diagram::hide(const QList<QPoint> &points)
{
    if (points.isEmpty())
        return;
    QSet<QPoint> hidden(points.begin(), points.end());
    for (const QPoint place : std::as_const(hidden)) {
        if (const Intersection point = std::exchange(at(place), {.isGap = true}); point.number)
            undrawnMoves.append({*point.number, point.stone, place});
    }
    for (NumberedMove &move : undrawnMoves) {
        if (move.point && hidden.contains(*move.point))
            move = {move.number, move.color, std::nullopt, Absence::Hidden};
    }
    connectors.removeIf([&](const Connector &one) { return hidden.contains(one.from) || hidden.contains(one.to); });
}

Diagram Diagram::tileAt(QPoint point) const
{
    Diagram tile({1, 1});
    tile.at({}) = at(point);
    tile.at({}).ownEdges = {};
    tile.openEdges = allEdges & ~edgesAt(point);
    tile.notation = {.tileSize = notation.tileSize, .isTile = true};
    return tile;
}

QString Diagram::nameOf(QPoint point) const
{
    return pointName(point, m_board.height());
}

QList<QPoint> Diagram::visiblePoints() const
{
    QList<QPoint> points(qsizetype(view.width()) * view.height());
    auto next = points.begin();
    for (int x = view.left(), top = view.top(); x <= view.right(); ++x) {
        for (int y = view.bottom(); y >= top; --y)
            *next++ = {x, y};
    }
    return points;
}

} // namespace stonecell::go
