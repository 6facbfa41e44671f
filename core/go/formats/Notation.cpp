#include "core/go/formats/Notation.h"

#include "core/base/Limits.h"
#include "core/base/Lists.h"
#include "core/go/Description.h"
#include "core/go/Notes.h"

#include <QHash>
#include <QRegularExpression>

namespace stonecell::go {
namespace {

/// All that shows at a point, in words: "triangle and letter a on a black stone".
QString wordsFor(const Intersection &point)
{
    QStringList parts = markupNames(point);
    if (point.number)
        parts.prepend(Tr::tr("move %1").arg(*point.number));
    QString ground = point.isStar && point.label.isEmpty() ? Tr::tr("a star point") : Tr::tr("an empty point");
    if (point.stone != Stone::None)
        ground = point.stone == Stone::Black ? Tr::tr("a black stone") : Tr::tr("a white stone");
    else if (point.isGap)
        ground = Tr::tr("a gap in the grid");
    return parts.isEmpty() ? ground : Tr::tr("%1 on %2").arg(parts.join(Tr::tr(" and ")), ground);
}

/// The point as a reader sees it, for comparing with what it was.
Intersection asSeen(Intersection point, bool isAnyCase)
{
    if (isAnyCase || point.labelStyle.isLowerCase)
        point.label = point.label.toLower();
    // A star point is a habit of the board rather than part of the position; under a mark it hardly shows.
    point.isStar = point.isStar && point.mark == Mark::None && point.tileCode.isEmpty();
    return point;
}

QStringList lostDetails(const Intersection &before, const Intersection &after)
{
    const LabelStyle &style = before.labelStyle;
    QStringList lost;
    if (before.number || !before.label.isEmpty() || before.mark != Mark::None) {
        if (style.isBold && !after.labelStyle.isBold)
            lost.append(Tr::tr("bold type"));
        if (style.isItalic && !after.labelStyle.isItalic && !after.labelStyle.isLowerCase)
            lost.append(Tr::tr("italic type"));
        if (style.color && style.color != after.labelStyle.color && style.color != usualTextColor(before.stone))
            lost.append(Tr::tr("colour"));
    }
    if (before.isDimmed && !after.isDimmed)
        lost.append(Tr::tr("dimming"));
    if (!before.link.isEmpty() && before.link != after.link)
        lost.append(Tr::tr("link"));
    if (before.ownEdges != after.ownEdges && before.stone == Stone::None)
        lost.append(Tr::tr("edge tile"));
    return lost;
}

void compare(const Diagram &before, const Diagram &after, const QString &notation, Warnings &warnings)
{
    const QPoint shift = after.view.topLeft() - before.view.topLeft();
    // The points that changed in the same way share one warning.
    QStringList changes;
    QHash<QString, QStringList> points;
    const auto add = [&](const QString &change, QPoint at) {
        if (!points.contains(change))
            changes.append(change);
        points[change].append(before.nameOf(at));
    };
    for (const QPoint at : before.visiblePoints()) {
        const Intersection &was = before.at(at);
        const Intersection &is = after.at(at + shift);
        const QString old = wordsFor(asSeen(was, was.labelStyle.isLowerCase));
        const QString now = wordsFor(asSeen(is, was.labelStyle.isLowerCase));
        if (old != now)
            add(Tr::tr("%1 becomes %2").arg(old, now), at);
        for (const QString &detail : lostDetails(was, is))
            add(Tr::tr("the %1 is left out").arg(detail), at);
    }
    for (const QString &change : std::as_const(changes))
        warnings.add(Tr::tr("in %1, at %2, %3").arg(notation, points[change].join(u", "), change));

    for (const Connector &connector : before.visibleConnectors()) {
        if (!after.connectors.contains({connector.from + shift, connector.to + shift, connector.isArrow}))
            warnings.add(Tr::tr("in %1, the %2 is left out").arg(notation, describe(connector, before)));
    }
    if (before.caption.contains(u'\n') && !after.caption.contains(u'\n'))
        warnings.add(Tr::tr("in %1, the lines of the caption are joined").arg(notation));
    if (before.edges() != after.edges())
        warnings.add(Tr::tr("in %1, the edges are only: %2").arg(notation, edgeNames(after.edges()).join(u", ")));
    const QPoint corner = before.view.topLeft();
    if (before.showsCoordinates && !after.showsCoordinates) {
        warnings.add(Tr::tr("in %1, the coordinates are left out").arg(notation));
    } else if (before.showsCoordinates && before.nameOf(corner) != after.nameOf(corner + shift)) {
        warnings.add(Tr::tr("in %1, the coordinates move: %2 becomes %3")
                         .arg(notation, before.nameOf(corner), after.nameOf(corner + shift)));
    }
}

} // namespace

Result<Diagram> looseDiagram(QSize size, Qt::Edges edges, Location location)
{
    if (size.isEmpty() || std::max(size.width(), size.height()) > limits::goBoardSide) {
        return failure(Tr::tr("a diagram has from 1 to %1 points a side, and this one has %2 by %3")
                           .arg(limits::goBoardSide)
                           .arg(size.width())
                           .arg(size.height()),
                       location);
    }
    Diagram diagram(size);
    diagram.openEdges = allEdges & ~edges;
    return diagram;
}

void inferEdgesFromTiles(Diagram &diagram)
{
    for (const QPoint at : diagram.visiblePoints())
        diagram.openEdges &= ~(diagram.at(at).ownEdges & sidesAt(diagram.view, at));
    for (const QPoint at : diagram.visiblePoints())
        diagram.at(at).ownEdges &= ~sidesAt(diagram.view, at);
}

void markLetteredStones(Diagram &diagram, const QList<Mark> &marks)
{
    QList<QPoint> lettered = diagram.visiblePoints();
    QList<Mark> unused = marks;
    for (const QPoint at : std::as_const(lettered))
        unused.removeAll(diagram.at(at).mark);
    lettered.removeIf([&](QPoint at) { return diagram.at(at).stone == Stone::None || diagram.at(at).label.isEmpty(); });

    // The others all take the first mark, so that the notes can have the rest.
    const bool hasOthers = std::ranges::any_of(lettered, [&](QPoint at) { return !isNoted(diagram, at); });
    if (hasOthers)
        unused.removeAll(marks.first());
    for (const QPoint at : std::as_const(lettered)) {
        Intersection &point = diagram.at(at);
        point.label.clear();
        if (point.mark == Mark::None)
            point.mark = isNoted(diagram, at) && !unused.isEmpty() ? unused.takeFirst() : marks.first();
    }
}

void replaceOtherLabels(Diagram &diagram, QStringView lowerCaseLetters)
{
    QString unused = lowerCaseLetters.toString();
    QList<QPoint> others;
    for (const QPoint at : diagram.visiblePoints()) {
        const QString label = diagram.at(at).label.toLower();
        if (label.size() == 1 && lowerCaseLetters.contains(label))
            unused.remove(label);
        else if (!label.isEmpty())
            others.append(at);
    }
    QHash<QString, QString> replacements; // Points that shared a label still do.
    for (const QPoint at : std::as_const(others)) {
        QString &label = diagram.at(at).label;
        if (!replacements.contains(label)) {
            replacements.insert(label, unused.left(1));
            unused.remove(0, 1);
        }
        label = replacements[label];
    }
}

QPoint cornerOn(QSize board, QSize view, Qt::Edges edges)
{
    const auto start = [edges](int spare, Qt::Edge first, Qt::Edge last) {
        return edges & first ? 0 : edges & last ? spare : spare / 2;
    };
    const QSize spare = board - view;
    return {start(spare.width(), Qt::LeftEdge, Qt::RightEdge), start(spare.height(), Qt::TopEdge, Qt::BottomEdge)};
}

Color usualTextColor(Stone stone)
{
    return *Color::parse(stone == Stone::Black ? u"white" : u"black");
}

QString captionElement(const Diagram &diagram, QStringView tag, QStringView className)
{
    const QStringList lines = mapped(captionWithNotes(diagram).split(u'\n', Qt::SkipEmptyParts), asEntities);
    return lines.isEmpty() ? QString() : u"<%1 class=\"%2\">%3</%1>\n"_s.arg(tag, className, lines.join(u"<br>"));
}

QString captionIn(const HtmlNode &element)
{
    QString text = element.tag == u"br" ? u"\n"_s : QString(element.text).replace(u'\n', u' ');
    for (const HtmlNode &child : element.children)
        text += captionIn(child);
    return text;
}

QString captionAtStart(QStringView page)
{
    constexpr qsizetype reach = 20'000;
    static const QRegularExpression element(
        u"\\A[\\s);]*+(?:</script>\\s*+)?<(p|div) class=[\"']?(?:thumb)?caption[\"']?[^<>]*+>(.*?)</\\1>"_s,
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::DotMatchesEverythingOption);
    const QRegularExpressionMatch match = element.match(page.left(reach).toString());
    static const QRegularExpression wikiMarkup(u"\\[\\[(?:[^\\[\\]|]*+\\|)?|\\]\\]|'{2,}"_s);
    return match.hasMatch() ? captionIn(parseHtml(match.captured(2).remove(wikiMarkup))) : QString();
}

void reportChanges(const Diagram &original, QStringView written, DiagramFinder find, const QString &notation,
                   Warnings &warnings)
{
    std::optional<Diagram> copy;
    Warnings ofReading;
    find(
        written,
        [&copy](Location, const Result<Diagram> &found) { copy = found ? std::optional(*found) : std::nullopt; },
        ofReading);
    if (copy && copy->view.size() == original.view.size())
        compare(original, *copy, notation, warnings);
    else
        warnings.add(Tr::tr("this diagram does not read back from %1").arg(notation));
}

} // namespace stonecell::go
