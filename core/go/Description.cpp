#include "core/go/Description.h"

#include "core/text/Strings.h"

namespace stonecell::go {
namespace {

QString sentence(QStringView heading, const QStringList &items, QStringView separator)
{
    return items.isEmpty() ? QString() : u" %1: %2."_s.arg(heading, items.join(separator));
}

/// A tile stands in a sentence, where a few words must do: "black 3", "triangle on white stone".
QString describeTile(const Intersection &point)
{
    if (point.number)
        return u"%1 %2"_s.arg(stoneName(point.stone)).arg(*point.number);
    QString markup = markupNames(point).join(u" and ");
    if (point.stone != Stone::None)
        return (markup.isEmpty() ? markup : markup + u" on "_s) + stoneName(point.stone) + u" stone"_s;
    if (!markup.isEmpty())
        return markup;
    return point.isStar ? u"star point"_s : u"empty point"_s;
}

} // namespace

QStringList markupNames(const Intersection &point)
{
    QStringList names;
    if (point.mark == Mark::Cross)
        names.append(u"X"_s);
    else if (point.mark == Mark::Selected)
        names.append(u"highlight"_s);
    else if (point.mark != Mark::None)
        names.append(markName(point.mark));
    if (!point.label.isEmpty())
        names.append((point.label.size() == 1 && point.label[0].isLetter() ? u"letter "_s : u"label "_s) + point.label);
    if (!point.tileCode.isEmpty())
        names.append(point.tileCode + u" tile"_s);
    if (point.territory != Stone::None)
        names.append(stoneName(point.territory) + u" territory"_s);
    return names;
}

QString describe(QPoint point, const Diagram &diagram)
{
    const Intersection &shown = diagram.at(point);
    QStringList parts{diagram.nameOf(point), describeTile({.stone = shown.stone, .isStar = shown.isStar})};
    if (shown.number)
        parts.append(u"move %1"_s.arg(*shown.number));
    parts += markupNames(shown);
    if (shown.isDimmed)
        parts.append(u"dimmed"_s);
    for (const Connector &connector : diagram.connectors) {
        if (connector.from == point || connector.to == point)
            parts.append(describe(connector, diagram));
    }
    return parts.join(u", ");
}

QString describe(const Connector &connector, const Diagram &diagram)
{
    return u"%1 from %2 to %3"_s.arg(connector.isArrow ? u"arrow"_s : u"line"_s, diagram.nameOf(connector.from),
                                     diagram.nameOf(connector.to));
}

QString describe(const Diagram &diagram)
{
    if (diagram.notation.isTile)
        return describeTile(diagram.at({}));

    QStringList black;
    QStringList white;
    QList<QPoint> numbered;
    QStringList marks;
    for (const QPoint at : diagram.visiblePoints()) {
        const Intersection &point = diagram.at(at);
        if (point.number)
            numbered.append(at);
        else if (point.stone != Stone::None)
            (point.stone == Stone::Black ? black : white).append(diagram.nameOf(at));
        for (const QString &name : markupNames(point)) {
            const QString onStone =
                point.stone == Stone::None ? QString() : u" on %1 stone"_s.arg(stoneName(point.stone));
            marks.append(u"%1%2 at %3"_s.arg(name, onStone, diagram.nameOf(at)));
        }
    }
    for (const Connector &connector : diagram.visibleConnectors())
        marks.append(describe(connector, diagram));

    std::ranges::stable_sort(numbered, {}, [&diagram](QPoint at) { return *diagram.at(at).number; });
    QStringList moves;
    for (const QPoint at : std::as_const(numbered)) {
        const Intersection &point = diagram.at(at);
        moves.append(u"%1 %2 %3"_s.arg(QString::number(*point.number), stoneName(point.stone), diagram.nameOf(at)));
    }

    const QString content = sentence(u"Black stones", black, u", ") + sentence(u"White stones", white, u", ")
                            + sentence(u"Moves", moves, u"; ") + sentence(u"Marks", marks, u"; ");
    return u"Go board, %1 by %2"_s.arg(diagram.view.width()).arg(diagram.view.height())
           + (content.isEmpty() ? u", empty."_s : u'.' + content);
}

} // namespace stonecell::go
