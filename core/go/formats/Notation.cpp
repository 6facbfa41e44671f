#include "core/go/formats/Notation.h"

#include "core/base/Limits.h"
#include "core/go/Notes.h"
#include "core/markup/Html.h"

#include <QRegularExpression>

namespace stonecell::go {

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

Color usualTextColor(Stone stone)
{
    return *Color::parse(stone == Stone::Black ? u"white" : u"black");
}

QString captionElement(const Diagram &diagram, QStringView tag, QStringView className)
{
    const QString text = captionWithNotes(diagram);
    return text.isEmpty() ? QString() : u"<%1 class=\"%2\">%3</%1>\n"_s.arg(tag, className, asEntities(text));
}

QString captionAtStart(QStringView page)
{
    constexpr qsizetype reach = 20'000;
    static const QRegularExpression element(
        u"\\A[\\s);]*+(?:</script>\\s*+)?<(p|div) class=[\"']?(?:thumb)?caption[\"']?[^<>]*+>(.*?)</\\1>"_s,
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::DotMatchesEverythingOption);
    const QRegularExpressionMatch match = element.match(page.left(reach).toString());
    static const QRegularExpression wikiMarkup(u"\\[\\[(?:[^\\[\\]|]*+\\|)?|\\]\\]|'{2,}"_s);
    return match.hasMatch() ? parseHtml(match.captured(2).remove(wikiMarkup)).plainText() : QString();
}

} // namespace stonecell::go
