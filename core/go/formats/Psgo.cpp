#include "core/go/formats/Latex.h"

namespace stonecell::go {
namespace {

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

} // namespace

Result<QString> drawInPsgo(Diagram &diagram, Warnings &warnings)
{
    constexpr int standardSide = 19; // the largest, and the only one on which psgo draws star points
    return SquareBoard::around(diagram, standardSide, u"psgo"_s, warnings).map([&](const SquareBoard &board) {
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

} // namespace stonecell::go
