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

/// The letters and marks that a figure has been given so far.
class Signs
{
public:
    Signs(const Trail &trail, const DrawnFigure &figure);

    /// Adds a node's, unless they would be doubled, covered or hidden.
    bool addIfClear(qsizetype index);
    void add(qsizetype index) { take(read(index)); }

private:
    struct Own
    {
        QHash<QPoint, QString> atPoint;
        QHash<QString, QSet<QPoint>> points;
        bool hasHidden = false;
    };

    Own read(qsizetype index) const;
    void take(const Own &own);

    const Trail &m_trail;
    const DrawnFigure &m_figure;
    QHash<QPoint, QString> m_atPoint;
    QHash<QString, QSet<QPoint>> m_points;
};

Signs::Signs(const Trail &trail, const DrawnFigure &figure) : m_trail(trail), m_figure(figure)
{
    for (const QPoint at : figure.diagram.visiblePoints()) {
        if (const std::optional<int> number = figure.diagram.at(at).number)
            m_points[markupNames({.label = QString::number(*number)}).first()].insert(at);
    }
}

Signs::Own Signs::read(qsizetype index) const
{
    const Diagram &shown = m_figure.diagram;
    Diagram marked(shown.board().size());
    marked.view = shown.view;
    drawMarkup(m_trail.at(index), marked);
    const std::optional<Move> move = moveOf(m_trail.at(index), shown.board());

    Own own;
    for (const QPoint at : marked.visiblePoints()) {
        const Intersection &point = marked.at(at);
        if ((point.label.isEmpty() && point.mark == Mark::None) || shown.at(at).isGap)
            continue;
        if (const std::optional<int> number = shown.at(at).number) {
            // A mark on the move itself, or a label that is the stone's number, says no more than the number does.
            const bool isNumber = QList{*number, *number + m_figure.hundredsLeftOut}.contains(point.label.toInt());
            own.hasHidden = own.hasHidden || (point.label.isEmpty() ? !move || move->point != at : !isNumber);
            continue;
        }
        const QString sign = markupNames({.mark = point.mark, .label = point.label}).join(u' ');
        own.atPoint.insert(at, sign);
        own.points[sign].insert(at);
    }
    return own;
}

bool Signs::addIfClear(qsizetype index)
{
    const Own own = read(index);
    const auto isClear = [&](const QString &sign) {
        const QSet<QPoint> points = own.points.value(sign);
        return m_points.value(sign, points) == points
               && std::ranges::all_of(points, [&](QPoint at) { return m_atPoint.value(at, sign) == sign; });
    };
    if (own.hasHidden || !std::ranges::all_of(own.points.keys(), isClear))
        return false;
    take(own);
    return true;
}

void Signs::take(const Own &own)
{
    m_atPoint.insert(own.atPoint);
    for (const auto &[sign, points] : own.points.asKeyValueRange())
        m_points[sign] += points;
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
    Signs signs(trail, figure);
    for (const qsizetype index : std::as_const(silent))
        signs.add(index);
    QList<qsizetype> clashing;
    std::ranges::copy_if(commented, std::back_inserter(clashing),
                         [&](qsizetype index) { return !signs.addIfClear(index); });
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
