#include "core/catalog/GoContent.h"

namespace stonecell {
namespace {

QList<BoardOption> options()
{
    const QString number = u"\\d{1,9}"_s;
    const QString positive = u"[1-9]\\d{0,8}"_s;
    const QString selection = u"selection"_s;
    return {
        {u"at"_s, u"N|end"_s, Tr::tr("the position after N moves, without numbers"), number + u"|end"_s, selection},
        {u"moves"_s, u"A-B"_s, Tr::tr("one figure with those moves numbered"), u"%1(-(%1)?)?"_s.arg(positive),
         selection},
        {u"figures"_s, u"N|own"_s, Tr::tr("figures of N moves each, or the record's own"), positive + u"|own"_s,
         selection},
        {u"first-number"_s, u"N"_s, Tr::tr("number each figure from N"), u"\\d{1,4}"_s},
        {u"wrap-numbers"_s, {}, Tr::tr("past move 100, leave the hundreds out of the numbers")},
        {u"variations"_s, {}, Tr::tr("add a diagram for each variation")},
        {u"problem"_s,
         {},
         Tr::tr("show the position, and fold the answers away; a collection gives a sheet"),
         {},
         u"page"_s},
        {u"replay"_s, {}, Tr::tr("a web page that steps through the moves"), {}, u"page"_s},
        {u"no-commentary"_s, {}, Tr::tr("leave out the comments")},
        {u"crop"_s, u"auto|none|C3:K10"_s, Tr::tr("the part of the board to show"),
         u"auto|none|[A-Za-z]{1,2}\\d{1,2}:[A-Za-z]{1,2}\\d{1,2}"_s},
        {u"tile"_s, u"D4"_s, Tr::tr("that one point, for use inside a sentence"), u"[A-Za-z]{1,2}\\d{1,2}"_s},
    };
}

Options positionAt(int move)
{
    return {.board = {{u"at"_s, QString::number(move)}}};
}

QList<PublishChoice> choices()
{
    const std::pair<QString, QString> ownFigures{u"figures"_s, u"own"_s};
    return {{Tr::tr("Page"),
             {{Tr::tr("Diagram"), {{u"no-commentary"_s, {}}}},
              {Tr::tr("Article"), {ownFigures}},
              {Tr::tr("Article with variations"), {ownFigures, {u"variations"_s, {}}}},
              {Tr::tr("Problem, or problem sheet"), {{u"problem"_s, {}}}},
              {Tr::tr("Replay"), {{u"replay"_s, {}}}}},
             false,
             2},
            {Tr::tr("Moves"),
             {{Tr::tr("As in the editor"), {}},
              {Tr::tr("Every figure"), {ownFigures}},
              {Tr::tr("All moves in one figure"), {{u"moves"_s, u"1-"_s}}},
              {Tr::tr("These moves:"), {{u"moves"_s, u"1-50"_s}}, true},
              {Tr::tr("Figures of 50 moves"), {{u"figures"_s, u"50"_s}}},
              {Tr::tr("Figures of 100 moves"), {{u"figures"_s, u"100"_s}}},
              {Tr::tr("Final position"), {{u"at"_s, u"end"_s}}}}},
            {Tr::tr("Area"),
             {{Tr::tr("As in the editor"), {}},
              {Tr::tr("Around the stones"), {{u"crop"_s, u"auto"_s}}},
              {Tr::tr("This area:"), {{u"crop"_s, u"A1:J9"_s}}, true},
              {Tr::tr("Whole board"), {{u"crop"_s, u"none"_s}}},
              {Tr::tr("One tile, for a sentence:"), {{u"tile"_s, u"D4"_s}}, true}}}};
}

} // namespace

const BoardKind &goKind()
{
    static const BoardKind kind{
        .name = u"go"_s,
        .title = Tr::tr("Go"),
        .formats = goFormats(),
        .options = options(),
        .choices = choices(),
        .samples = {{u"corner-problem"_s, Tr::tr("Corner problem"), u":/samples/corner-problem.sgf"_s, positionAt(0)},
                    {u"joseki"_s, Tr::tr("3-3 invasion joseki"), u":/samples/joseki.sgf"_s},
                    {u"ear-reddening"_s, Tr::tr("Ear-reddening game"), u":/samples/ear-reddening.sgf"_s,
                     positionAt(127)}},
        .fenceTags = {u"goban"_s, u"sgf"_s},
    };
    return kind;
}

} // namespace stonecell
