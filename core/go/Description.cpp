#include "core/go/Description.h"

#include "core/base/Strings.h"

#include <QStringBuilder>

namespace stonecell::go {
namespace {

/// A sentence that lists things, and is left out if there are none.
class Listing
{
public:
    Listing(QStringView heading, QStringView separator) : m_heading(heading), m_separator(separator) {}

    void add(const auto &item) { m_items += (m_items.isEmpty() ? QStringView() : m_separator) % item; }
    QString sentence() const { return m_items.isEmpty() ? QString() : u" %1: %2."_s.arg(m_heading, m_items); }

private:
    QStringView m_heading;
    QStringView m_separator;
    QString m_items;
};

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

    Listing black(u"Black stones", u", ");
    Listing white(u"White stones", u", ");
    QList<QPoint> numbered;
    Listing marks(u"Marks", u"; ");
    for (const QPoint at : diagram.visiblePoints()) {
        const Intersection &point = diagram.at(at);
        if (point.number)
            numbered.append(at);
        else if (point.stone != Stone::None)
            (point.stone == Stone::Black ? black : white).add(diagram.nameOf(at));
        // A loop over a list that is not const would detach it, which allocates even when it is empty.
        for (const QStringList names = markupNames(point); const QString &name : names) {
            const QString onStone =
                point.stone == Stone::None ? QString() : u" on %1 stone"_s.arg(stoneName(point.stone));
            marks.add(u"%1%2 at %3"_s.arg(name, onStone, diagram.nameOf(at)));
        }
    }
    for (const Connector &connector : diagram.visibleConnectors())
        marks.add(describe(connector, diagram));

    std::ranges::stable_sort(numbered, {}, [&diagram](QPoint at) { return *diagram.at(at).number; });
    Listing moves(u"Moves", u"; ");
    for (const QPoint at : std::as_const(numbered)) {
        const Intersection &point = diagram.at(at);
        moves.add(QString::number(*point.number) % u' ' % stoneName(point.stone) % u' ' % diagram.nameOf(at));
    }

    const QString content = black.sentence() + white.sentence() + moves.sentence() + marks.sentence();
    return u"Go board, %1 by %2"_s.arg(diagram.view.width()).arg(diagram.view.height())
           + (content.isEmpty() ? u", empty."_s : u'.' + content);
}

} // namespace stonecell::go
