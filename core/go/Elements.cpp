#include "core/go/Elements.h"

#include "core/base/Limits.h"
#include "core/base/Strings.h"
#include "core/go/Coordinates.h"

#include <QHash>

#include <array>

namespace stonecell::go {
namespace {

constexpr double middle = 0.5;

void addFlag(Element &element, const QString &name, bool isSet)
{
    if (isSet)
        element.attributes.append({name, {}});
}

Element variantElement(const QString &type, const QString &attribute, const QString &value)
{
    return {.type = type, .attributes = {{attribute, value}}, .nickname = value};
}

Element boardElement(QRect grid)
{
    return {.type = u"board"_s, .attributes = {{u"kind"_s, u"go"_s}}, .geometry = grid};
}

/// A line runs from one side of the cell to the other, but stops in the middle at an edge of the board.
void addLines(Element &point, Qt::Edges edges)
{
    const auto from = [edges](Qt::Edge edge) { return edges & edge ? middle : 0; };
    const auto to = [edges](Qt::Edge edge) { return edges & edge ? middle : 1; };
    std::array lines{std::pair{QLineF(from(Qt::LeftEdge), middle, to(Qt::RightEdge), middle),
                               edges & (Qt::TopEdge | Qt::BottomEdge)},
                     std::pair{QLineF(middle, from(Qt::TopEdge), middle, to(Qt::BottomEdge)),
                               edges & (Qt::LeftEdge | Qt::RightEdge)}};
    if (lines[0].second && !lines[1].second) // A border lies over the line that meets it.
        std::swap(lines[0], lines[1]);
    for (const auto &[line, borders] : lines)
        addFlag(point.children.emplace_back(Element{.type = u"line"_s, .geometry = line}), u"border"_s, bool(borders));
}

QString textOf(const Intersection &point)
{
    return point.number || !point.label.isEmpty() ? point.inscription() : point.tileCode;
}

Element labelElement(const Intersection &point)
{
    const QString text = textOf(point);
    Element label{.type = u"label"_s,
                  .attributes = {{u"length"_s, QString::number(text.size())}},
                  .text = text,
                  .authorColor = point.labelStyle.color,
                  .nickname = point.number ? u"num"_s : QString()};
    addFlag(label, u"move"_s, point.number.has_value());
    addFlag(label, u"bold"_s, point.labelStyle.isBold);
    addFlag(label, u"italic"_s, point.labelStyle.isItalic);
    addFlag(label, u"lowercase"_s, point.labelStyle.isLowerCase);
    addFlag(label, u"unknown"_s, point.label.isEmpty() && !point.tileCode.isEmpty());
    if (point.labelStyle.isLowerCase || std::ranges::all_of(text, [](QChar letter) { return letter.isLower(); }))
        label.attributes.append({u"case"_s, u"lower"_s});
    return label;
}

void addContents(Element &element, const Intersection &point)
{
    const bool hasText = point.number || !textOf(point).isEmpty();
    const bool hasMark = point.mark != Mark::None;
    Element *holder = &element;
    if (point.stone != Stone::None) {
        holder = &element.children.emplace_back(variantElement(u"stone"_s, u"color"_s, stoneName(point.stone)));
    } else {
        addFlag(element, u"lettered"_s, hasText);
        if (point.isStar && !hasText)
            element.children.push_back({u"star"_s});
    }
    addFlag(*holder, u"marked"_s, hasMark);
    if (point.territory != Stone::None)
        holder->children.push_back({u"territory"_s, {{u"color"_s, stoneName(point.territory)}}});
    if (hasMark) {
        Element &mark = holder->children.emplace_back(variantElement(u"mark"_s, u"shape"_s, markName(point.mark)));
        mark.authorColor = point.labelStyle.color;
        addFlag(mark, u"move"_s, point.number.has_value());
    }
    if (hasText)
        holder->children.push_back(labelElement(point));
    if (point.isDimmed)
        element.children.push_back({u"veil"_s});
}

Element pointElement(const Diagram &diagram, QPoint at)
{
    Element element{.type = u"point"_s, .attributes = {{u"at"_s, diagram.nameOf(at)}}, .geometry = CellList{at}};
    const Qt::Edges edges = diagram.edgesAt(at);
    if (edges)
        element.attributes.append({u"edge"_s, edgeNames(edges).join(u' ')});
    element.children.reserve(3);
    if (!diagram.at(at).isGap)
        addLines(element, edges);
    addContents(element, diagram.at(at));
    return element;
}

bool hasOnlyStoneAndNumber(const Intersection &point)
{
    const bool isBare = point.mark == Mark::None && point.territory == Stone::None && !point.isDimmed && !point.isGap
                        && point.label.isEmpty() && point.tileCode.isEmpty();
    return isBare
           && (!point.number || (point.stone != Stone::None && *point.number >= 0 && point.labelStyle == LabelStyle()));
}

template<typename Key, typename Value>
const Value &cached(QHash<Key, Value> &cache, Key key, const auto &make)
{
    constexpr qsizetype mostKept = 4096;
    if (const auto known = cache.constFind(key); known != cache.cend())
        return *known;
    if (cache.size() == mostKept)
        cache.clear();
    return *cache.insert(key, make());
}

/// The children of the board that a thread built last. The next figure is mostly alike, and changes only what differs.
struct RecentPoints
{
    static constexpr qint64 unknown = -1;

    QList<Element> elements;
    std::vector<qint64> keys; ///< of each, if it is a plain point

    void set(qsizetype index, Element element)
    {
        elements[index] = std::move(element);
        keys[index] = unknown;
    }
};

/// Most points have at most a stone and its number, and so recur in figure after figure. A thread keeps their parts:
/// the point by its place, and its children by their look. The layout styles such shared children as one.
void setPoint(RecentPoints &points, qsizetype index, const Diagram &diagram, QPoint at)
{
    const Intersection &point = diagram.at(at);
    if (!hasOnlyStoneAndNumber(point)) {
        points.set(index, pointElement(diagram, at));
        return;
    }

    static_assert(limits::goBoardSide < 1 << 6);
    const QRect &view = diagram.view;
    const bool isWithin =
        at.x() > view.left() && at.x() < view.right() && at.y() > view.top() && at.y() < view.bottom();
    const int edges = (isWithin ? point.ownEdges : diagram.edgesAt(at)).toInt();
    const int place = edges << 18 | diagram.board().height() << 12 | at.y() << 6 | at.x();
    const qint64 look = (point.number.value_or(-1) + 1LL) << 7 | edges << 3 | int(point.stone) << 1 | int(point.isStar);
    constexpr int placeBits = 22;
    const qint64 key = look << placeBits | place;
    if (points.keys[index] == key)
        return;

    thread_local QHash<int, Element> byPlace;
    thread_local QHash<qint64, QList<Element>> byLook;
    const auto childless = [&] {
        Element element = pointElement(diagram, at);
        element.children = {};
        return element;
    };
    const qint64 before = std::exchange(points.keys[index], RecentPoints::unknown); // in case memory runs out
    if (before == RecentPoints::unknown || before % (1 << placeBits) != place)
        points.elements[index] = cached(byPlace, place, childless);
    points.elements[index].children = cached(byLook, look, [&] { return pointElement(diagram, at).children; });
    points.keys[index] = key;
}

Element coordinateElement(QPoint at, const QString &axis, const QString &text)
{
    return {.type = u"coordinate"_s,
            .attributes = {{u"axis"_s, axis}},
            .text = text,
            .geometry = CellList{at},
            .nickname = u"axis"_s};
}

/// From centre to centre, but stopping short of a number, label or mark, which it would cover.
QLineF connectorLine(const Connector &connector, const Diagram &diagram)
{
    const QLineF line = QLineF(connector.from, connector.to).translated(middle, middle);
    const auto clearance = [&](QPoint end) {
        const bool isInscribed = !textOf(diagram.at(end)).isEmpty() || diagram.at(end).mark != Mark::None;
        return isInscribed ? std::min(0.4, 0.3 * line.length()) / line.length() : 0;
    };
    return {line.pointAt(clearance(connector.from)), line.pointAt(1 - clearance(connector.to))};
}

/// Coordinates go above and to the left, unless only the opposite side is an edge of the board.
QRect gridWithCoordinates(const Diagram &diagram)
{
    const Qt::Edges edges = diagram.edges();
    const bool isBelow = (edges & Qt::BottomEdge) && !(edges & Qt::TopEdge);
    const bool isRight = (edges & Qt::RightEdge) && !(edges & Qt::LeftEdge);
    return diagram.view.marginsAdded({!isRight, !isBelow, isRight, isBelow});
}

} // namespace

Element elementsOf(const Diagram &diagram)
{
    const QRect view = diagram.view;
    const QRect grid = diagram.showsCoordinates ? gridWithCoordinates(diagram) : view;
    Element board = boardElement(grid);
    addFlag(board, u"tile"_s, diagram.notation.isTile);
    thread_local RecentPoints points;
    points.elements.resize(qsizetype(grid.width()) * grid.height());
    points.keys.resize(points.elements.size(), RecentPoints::unknown);
    qsizetype count = 0;
    for (int y = grid.top(); y <= grid.bottom(); ++y) {
        for (int x = grid.left(); x <= grid.right(); ++x) {
            if (grid == view || view.contains(x, y))
                setPoint(points, count++, diagram, {x, y});
            else if (view.contains(x, view.top()))
                points.set(count++, coordinateElement({x, y}, u"column"_s, columnName(x)));
            else if (view.contains(view.left(), y))
                points.set(count++, coordinateElement({x, y}, u"row"_s, QString::number(diagram.board().height() - y)));
        }
    }
    points.elements.resize(count);
    points.keys.resize(count);
    board.children = points.elements;
    for (const Connector &connector : diagram.visibleConnectors()) {
        const QLineF line = connectorLine(connector, diagram);
        addFlag(board.children.emplace_back(Element{.type = u"connector"_s, .geometry = line}), u"arrow"_s,
                connector.isArrow);
    }
    return board;
}

Element elementsOf(const Intersection &point)
{
    Element board = boardElement({0, 0, 1, 1});
    addContents(board.children.emplace_back(Element{.type = u"point"_s, .geometry = CellList{QPoint()}}), point);
    return board;
}

} // namespace stonecell::go
