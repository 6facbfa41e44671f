#include "core/go/formats/Latex.h"

#include "core/go/Description.h"
#include "core/go/formats/Notation.h"

#include <QMap>

namespace stonecell::go {
namespace {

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

Result<QString> drawInIgo(Diagram &diagram, Warnings &warnings)
{
    constexpr int letteredColumns = 25;
    return SquareBoard::around(diagram, letteredColumns, u"igo"_s, warnings).map([&](const SquareBoard &board) {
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
