#include "core/go/formats/Goban.h"

#include "core/go/formats/GobanTiles.h"

namespace stonecell::go {
namespace {

QString notationName()
{
    return u"{{Goban}}"_s;
}

/// Past 10 the codes give Black the odd numbers. Where White has them, counting from one higher keeps every colour and
/// the whole order.
Diagram withWritableNumbers(Diagram diagram, Warnings &warnings)
{
    const QList<QPoint> points = diagram.visiblePoints();
    const auto allFit = [&](int shift) {
        return std::ranges::all_of(points, [&](QPoint at) {
            const Intersection &point = diagram.at(at);
            return !point.number || hasTileCode(*point.number + shift, point.stone);
        });
    };
    if (allFit(0) || !allFit(1))
        return diagram;
    for (int y = 0; y < diagram.board().height(); ++y) {
        for (int x = 0; x < diagram.board().width(); ++x) {
            if (std::optional<int> &number = diagram.at({x, y}).number)
                ++*number;
        }
    }
    for (NumberedMove &move : diagram.undrawnMoves)
        ++move.number;
    warnings.add(
        Tr::tr("in %1, odd numbers past 9 are always black, so every move number is one higher").arg(notationName()));
    if (std::ranges::any_of(diagram.caption, [](QChar character) { return character.isDigit(); }))
        warnings.add(Tr::tr("numbers within the caption %1 are not changed to match").arg(quoted(diagram.caption)));
    return diagram;
}

/// The opening up to the first cell.
QString opening(const Diagram &diagram)
{
    const QSize size = diagram.view.size();
    if (size == QSize(19, 19) && diagram.edges() == allEdges)
        return u"{{Goban"_s;
    const QList<QSize> templates{{5, 5}, {9, 9}, {11, 11}, {13, 13}, {7, 11}};
    return (templates.contains(size) ? u"{{Goban %1x%2"_s : u"{{#invoke:Goban|board|rows=%2|cols=%1"_s)
        .arg(size.width())
        .arg(size.height());
}

QString codeAt(const Diagram &diagram, QPoint at)
{
    Intersection point = diagram.at(at);
    if (point.ownEdges
        || diagram.notation.isTile) // An edge tile replaces the automatic shape, and a lone tile has no flags.
        point.ownEdges = diagram.edgesAt(at);
    return writeTileCode(point);
}

QString wikitext(const Diagram &diagram)
{
    const QRect view = diagram.view;
    const int usualSize = std::max(view.width(), view.height()) > 13 ? 20 : 24;
    const QString tileSize = QString::number(diagram.notation.tileSize > 0 ? diagram.notation.tileSize : usualSize);
    if (diagram.notation.isTile)
        return u"{{#invoke:Goban|tile|%1|%2}}\n"_s.arg(codeAt(diagram, view.topLeft()), tileSize);

    qsizetype width = 2;
    for (const QPoint at : diagram.visiblePoints())
        width = std::max(width, std::min<qsizetype>(3, codeAt(diagram, at).size()));
    QString text = opening(diagram);
    const bool hasFlags = text != u"{{Goban";
    for (int y = view.top(); y <= view.bottom(); ++y) {
        text += u"\n "_s;
        for (int x = view.left(); x <= view.right(); ++x)
            text += u'|' + codeAt(diagram, {x, y}).rightJustified(width); // The templates trim only on the left.
    }
    text += u"\n|"_s + tileSize;
    for (const auto &[flag, edge] : edgeFlags) {
        if (hasFlags && diagram.edges() & edge)
            text += u"|%1=%1"_s.arg(flag);
    }
    return text + u"}}\n"_s + captionElement(diagram, u"div", u"thumbcaption");
}

} // namespace

QString writeGoban(const Diagram &diagram, Warnings &warnings)
{
    const Diagram renumbered = withWritableNumbers(diagram, warnings);
    Diagram fitted = renumbered;
    for (const QPoint at : fitted.visiblePoints()) {
        // Notes must name what will really be shown, so the stones first become what their codes mean.
        if (Intersection &point = fitted.at(at); point.stone != Stone::None) {
            const Intersection written = readTileCode(writeTileCode(point));
            point.number = written.number;
            point.mark = written.mark;
        }
    }
    markLetteredStones(fitted, {Mark::Triangle, Mark::Square});
    replaceOtherLabels(fitted, u"abcdefghijklmnopqrstuvwyz");

    const QString text = wikitext(fitted);
    reportChanges(renumbered, text, findGobans, notationName(), warnings);
    return text;
}

} // namespace stonecell::go
