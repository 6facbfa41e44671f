#include "core/go/publish/Insets.h"

#include "core/go/Description.h"
#include "core/go/Markup.h"

namespace stonecell::go {
namespace {

bool hasSigns(const Node &node)
{
    static const QStringList ids = u"LB L TR SQ CR MA M"_s.split(u' ');
    return std::ranges::any_of(node.properties, [](const Property &property) { return ids.contains(property.id); });
}

/// Letters and marks, by their points and by their names.
struct Signs
{
    QHash<QPoint, QString> atPoint;
    QHash<QString, QSet<QPoint>> points;
    bool hasHidden = false;

    void add(const Signs &others)
    {
        atPoint.insert(others.atPoint);
        for (const auto &[sign, places] : others.points.asKeyValueRange())
            points[sign] += places;
    }

    /// Whether none of the others would be doubled, covered or hidden.
    bool hasRoomFor(const Signs &others) const
    {
        const auto isClear = [&](const QString &sign) {
            const QSet<QPoint> places = others.points.value(sign);
            return points.value(sign, places) == places
                   && std::ranges::all_of(places, [&](QPoint at) { return atPoint.value(at, sign) == sign; });
        };
        return !others.hasHidden && std::ranges::all_of(others.points.keys(), isClear);
    }
};

Signs signsOf(const Trail &trail, qsizetype index, const DrawnFigure &figure)
{
    const Node &node = trail.at(index);
    const Diagram &shown = figure.diagram;
    Diagram marked(shown.board().size());
    marked.view = shown.view;
    drawMarkup(node, marked);
    const std::optional<Move> move = moveOf(node, shown.board());

    Signs own;
    for (const QPoint at : marked.visiblePoints()) {
        const Intersection &point = marked.at(at);
        if ((point.label.isEmpty() && point.mark == Mark::None) || shown.at(at).isGap)
            continue;
        const std::optional<int> number = shown.at(at).number;
        if (number && !point.label.isEmpty()) {
            // A label that is the stone's number says no more than the number does.
            own.hasHidden |= !QList{*number, *number + figure.hundredsLeftOut}.contains(point.label.toInt());
            continue;
        }
        if (number && move && move->point == at && (point.mark == Mark::Selected || circlesLatestMove(node, at)))
            continue;
        if (number && (point.mark == Mark::Selected || figure.numbers.key(*number) > index)) {
            own.hasHidden = true;
            continue;
        }
        const QString sign = markupNames({.mark = point.mark, .label = point.label}).join(u' ');
        own.atPoint.insert(at, sign);
        own.points[sign].insert(at);
    }
    return own;
}

} // namespace

QList<qsizetype> commentsNeedingInsets(const Trail &trail, const NodeRange &range, const FigureOptions &options,
                                       const DrawnFigure &figure)
{
    QList<qsizetype> commented;
    QList<qsizetype> silent;
    for (qsizetype index = range.first; index <= range.last && range.isNumbered; ++index) {
        if (const Node &node = trail.at(index);
            node.properties.size() > 1 && hasSigns(node) && !options.unmarked.contains(index))
            (node.has(u"C") ? commented : silent).append(index);
    }
    if (commented.isEmpty())
        return {};
    Signs signs;
    for (const QPoint at : figure.diagram.visiblePoints()) {
        if (const std::optional<int> number = figure.diagram.at(at).number)
            signs.points[markupNames({.label = QString::number(*number)}).first()].insert(at);
    }
    for (const qsizetype index : std::as_const(silent))
        signs.add(signsOf(trail, index, figure));
    QList<qsizetype> clashing;
    for (const qsizetype index : std::as_const(commented)) {
        if (const Signs own = signsOf(trail, index, figure); signs.hasRoomFor(own))
            signs.add(own);
        else
            clashing.append(index);
    }
    return clashing;
}

Diagram insetAt(const Trail &trail, qsizetype index, const DrawnFigure &figure)
{
    Diagram inset = drawFigure(trail, NodeRange::positionAt(index), {{Crop::Kind::Area, figure.diagram.view}}).diagram;
    QList<QPoint> gaps = inset.visiblePoints();
    gaps.removeIf([&figure](QPoint at) { return !figure.diagram.at(at).isGap; });
    inset.hide(gaps);
    QSet<QString> labels;
    for (const QPoint at : inset.visiblePoints())
        labels.insert(inset.at(at).label);

    // A stone that stands on a point is the last that was played there.
    QSet<QPoint> seen;
    for (qsizetype earlier = index; earlier >= 0 && seen.size() < figure.numbers.size(); --earlier) {
        const std::optional<Move> move = moveOf(trail.at(earlier), inset.board());
        if (move && !figure.numbers.contains(earlier))
            break;
        if (!move || !move->point || seen.contains(*move->point))
            continue;
        seen.insert(*move->point);
        Intersection &point = inset.at(*move->point);
        if (point.stone == move->color && point.mark == Mark::None && point.label.isEmpty()
            && !labels.contains(QString::number(figure.numbers[earlier])))
            point.number = figure.numbers[earlier];
    }
    return inset;
}

} // namespace stonecell::go
