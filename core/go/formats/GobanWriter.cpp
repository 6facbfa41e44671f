#include "core/go/formats/DiagramNotations.h"

#include "core/go/Notes.h"
#include "core/go/formats/GobanTiles.h"

namespace stonecell::go {
namespace {

constexpr QLatin1StringView gobanName("{{Goban}}");

/// A number that had to change or go would no longer match the commentary.
Result<void> checkNumbers(const Diagram &diagram)
{
    const QList<NumberedMove> moves = movesOf(diagram);
    const auto misfit = std::ranges::find_if(moves, [&diagram](const NumberedMove &move) {
        return move.point && diagram.view.contains(*move.point) && diagram.at(*move.point).number == move.number
               && !hasTileCode(move.number, move.color);
    });
    if (misfit == moves.end())
        return {};
    return failure(
        Tr::tr("%1 has no tile for a %2 stone numbered %3, since from 11 to 999 Black has the odd numbers and "
               "White the even; use --first-number %4, or figures of ten moves with --first-number 1")
            .arg(gobanName, stoneName(misfit->color))
            .arg(misfit->number)
            .arg(moves.first().color == Stone::Black ? 1 : 2));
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
    // An edge tile replaces the automatic shape, and a lone tile has no flags.
    if (point.ownEdges || diagram.notation.isTile)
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

Result<QString> writeGoban(const Diagram &diagram, Warnings &warnings)
{
    if (const Result<void> fits = checkNumbers(diagram); !fits)
        return failure(fits);
    Diagram fitted = diagram;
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

    QString text = wikitext(fitted);
    reportChanges(diagram, text, findGobans, gobanName, warnings);
    return text;
}

} // namespace stonecell::go
