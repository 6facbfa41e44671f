#include "core/go/formats/Latex.h"

#include "core/go/Coordinates.h"
#include "core/go/Description.h"
#include "core/go/formats/Notation.h"

#include <QMap>

namespace stonecell::go {
namespace {

/// Both packages know only square boards. This is the place of a diagram's view on one.
struct SquareBoard
{
    /// From 1 at the left, and from 1 at the bottom.
    int column(QPoint point) const { return point.x() + offset.x() + 1; }
    int row(QPoint point) const { return side - point.y() - offset.y(); }
    QString columnLetter(QPoint point) const { return columnName(column(point) - 1).toLower(); }

    int side = 0;
    QPoint offset;
    bool isOwn = false; ///< It is the diagram's own board, so its coordinates are true.
};

/// Refuses a view that no board up to that size can hold, and warns if an edge has to change.
Result<SquareBoard> boardAround(const Diagram &diagram, int largest, const QString &package, Warnings &warnings)
{
    const QRect board = diagram.board();
    if (board.width() == board.height() && board.width() > 1 && board.width() <= largest && !diagram.openEdges)
        return SquareBoard{board.width(), {}, true};

    const QRect view = diagram.view;
    const int longer = std::max(view.width(), view.height());
    if (longer > largest) {
        return failure(Tr::tr("%1 draws at most %2 lines a side, and this diagram has %3 by %4; crop it")
                           .arg(package)
                           .arg(largest)
                           .arg(view.width())
                           .arg(view.height()));
    }
    const Qt::Edges edges = diagram.edges();
    const bool spansWidth = edges.testFlags(Qt::LeftEdge | Qt::RightEdge) && view.width() == longer;
    const bool spansHeight = edges.testFlags(Qt::TopEdge | Qt::BottomEdge) && view.height() == longer;
    const int side = std::clamp(spansWidth || spansHeight ? longer : longer + 2, 2, largest);
    const QPoint corner = cornerOn({side, side}, view.size(), edges);
    if (sidesReached({0, 0, side, side}, {corner, view.size()}) != edges)
        warnings.add(Tr::tr("%1 has only square boards, so not every edge is drawn as it should be").arg(package));
    return SquareBoard{side, corner - view.topLeft()};
}

QString marksOf(const Intersection &point)
{
    static const QStringList shapes{{}, u"\\marktr"_s, u"\\marksq"_s, u"\\markcr"_s, u"\\markma"_s, u"\\marksl"_s};
    QString marks = shapes[int(point.mark)];
    if (point.territory != Stone::None) {
        marks += u"\\psframe[linewidth=.4pt,fillstyle=solid,fillcolor=%1](-.17,-.15)(.17,.15)"_s.arg(
            stoneName(point.territory));
    }
    if (const QString text = point.inscription(); !text.isEmpty()) {
        const QString size = text.size() > 3 ? u"\\tiny "_s : text.size() > 2 ? u"\\scriptsize "_s : QString();
        marks += u"\\marklb{%1%2}"_s.arg(size, escapeLatex(text));
    }
    return marks;
}

/// igo's stones bear a number or one of four shapes, and it has no arrows, territory or dimming.
void fitToIgo(Diagram &diagram, Warnings &warnings)
{
    const Diagram original = diagram;
    markLetteredStones(diagram, {Mark::Triangle, Mark::Square, Mark::Circle, Mark::Cross});
    QStringList lost;
    for (const QPoint at : diagram.visiblePoints()) {
        Intersection &point = diagram.at(at);
        if (point.label != original.at(at).label && !point.isLetteredForNote) {
            warnings.add(Tr::tr("igo has no lettered stones, so %1 at %2 becomes a %3")
                             .arg(quoted(original.at(at).label), diagram.nameOf(at), markName(point.mark)));
        }
        if (point.territory != Stone::None)
            lost.append(Tr::tr("territory"));
        if (point.number && point.mark != Mark::None)
            lost.append(Tr::tr("marks on numbered stones"));
        if (point.isDimmed)
            lost.append(Tr::tr("dimmed points"));
        if (point.mark == Mark::Selected) {
            lost.append(Tr::tr("highlights"));
            point.mark = Mark::None;
        }
    }
    for (const Connector &connector : diagram.visibleConnectors())
        lost.append(describe(connector, diagram));
    if (diagram.showsCoordinates)
        lost.append(Tr::tr("coordinates"));
    lost.removeDuplicates();
    if (!lost.isEmpty())
        warnings.add(Tr::tr("igo cannot draw these, and they are left out: %1").arg(lost.join(u", ")));
}

/// What an empty point shows, if anything.
QString symbolFor(const Intersection &point)
{
    static const QStringList shapes{{}, u"$\\triangle$"_s, u"$\\square$"_s, u"$\\circ$"_s, u"$\\times$"_s};
    return point.label.isEmpty() ? shapes[int(point.mark)] : escapeLatex(point.label);
}

} // namespace

Result<QString> drawInPsgo(Diagram &diagram, Warnings &warnings)
{
    constexpr int standardSide = 19; // the largest, and the only one on which psgo draws star points
    return boardAround(diagram, standardSide, u"psgo"_s, warnings).map([&](const SquareBoard &board) {
        const auto place = [&](QPoint at) { return u"{%1}{%2}"_s.arg(board.columnLetter(at)).arg(board.row(at)); };
        QString commands;
        for (const QPoint at : diagram.visiblePoints()) {
            const Intersection &point = diagram.at(at);
            const QString marks = marksOf(point);
            if (point.isGap) { // Its white comes first, so that it covers nothing but the grid.
                commands.prepend(
                    uR"(\placesymbol{\psframe*[linecolor=white](-.53\goxunit,-.53\goyunit)(.53\goxunit,.53\goyunit)})"_s
                    + place(at) + u'\n');
            }
            if (point.stone != Stone::None) {
                commands += u"\\stone%1{%2}%3\n"_s.arg(marks.isEmpty() ? marks : u"[%1]"_s.arg(marks),
                                                       stoneName(point.stone), place(at));
            } else if (!marks.isEmpty()) {
                // \markpos clears the grid beneath it, which suits only a label.
                commands +=
                    (point.label.isEmpty() ? u"\\placesymbol{%1}%2\n"_s : u"\\markpos{%1}%2\n"_s).arg(marks, place(at));
            } else if (point.isStar && board.side != standardSide) {
                commands += u"\\placesymbol{\\pscircle*{.15\\goxunit}}%1\n"_s.arg(place(at));
            }
            if (point.isDimmed)
                commands += u"\\placesymbol{\\markdd}%1\n"_s.arg(place(at));
        }
        for (const Connector &one : diagram.visibleConnectors())
            commands += (one.isArrow ? u"\\goarrow%1%2\n"_s : u"\\goline%1%2\n"_s).arg(place(one.from), place(one.to));

        const QRect view = diagram.view;
        const bool isWhole = view.size() == QSize(board.side, board.side);
        const QString environment = (isWhole ? u"psgoboard"_s : u"psgopartialboard"_s)
                                    + (diagram.showsCoordinates && board.isOwn ? QString() : u"*"_s);
        const QString corners = u"{(%1,%2)(%3,%4)}"_s.arg(board.column(view.bottomLeft()))
                                    .arg(board.row(view.bottomLeft()))
                                    .arg(board.column(view.topRight()))
                                    .arg(board.row(view.topRight()));
        // Below an open side, psgo draws half a line past the box that it gives the board.
        const QString room = board.row(view.bottomLeft()) > 1 ? u"\\vspace{.5\\goyunit}\n"_s : QString();
        return u"\\begin{%1}[%2]%3\n%4\\end{%1}\n%5"_s.arg(environment, QString::number(board.side),
                                                           isWhole ? QString() : corners, commands, room);
    });
}

Result<QString> drawInIgo(Diagram &diagram, Warnings &warnings)
{
    constexpr int letteredColumns = 25;
    return boardAround(diagram, letteredColumns, u"igo"_s, warnings).map([&](const SquareBoard &board) {
        fitToIgo(diagram, warnings);
        const auto place = [&](QPoint at) { return board.columnLetter(at) + QString::number(board.row(at)); };
        QMap<QString, QStringList> placesByCommand;
        QMap<int, QString> numbered;
        QString symbols;
        for (const QPoint at : diagram.visiblePoints()) {
            const Intersection &point = diagram.at(at);
            const QString stone = u'\\' + stoneName(point.stone);
            if (point.number)
                numbered[*point.number] += u"%1[%2]{%3}\n"_s.arg(stone, QString::number(*point.number), place(at));
            else if (point.stone != Stone::None)
                placesByCommand[point.mark == Mark::None ? stone : u"%1[\\igo%2]"_s.arg(stone, markName(point.mark))]
                    .append(place(at));
            else if (const QString symbol = symbolFor(point); !symbol.isEmpty() || point.isGap)
                symbols += u"\\gobansymbol{%1}{%2}\n"_s.arg(place(at), symbol);
        }

        QString commands = u"\\gobansize{%1}\n\\cleargoban\n"_s.arg(board.side);
        for (const auto &[command, places] : placesByCommand.asKeyValueRange())
            commands += u"%1{%2}\n"_s.arg(command, places.join(u','));
        // The corners are always given, since igo would otherwise crop to the stones.
        commands += numbered.values().join(QString()) + symbols;
        return u"%1\\showgoban[%2,%3]\n"_s.arg(commands, place(diagram.view.bottomLeft()),
                                               place(diagram.view.topRight()));
    });
}

} // namespace stonecell::go
