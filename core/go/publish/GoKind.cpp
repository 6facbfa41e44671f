#include "core/go/publish/GoContent.h"

#include "core/go/Record.h"

namespace stonecell {
namespace {

ContentPtr join(const QList<Entry> &entries)
{
    QList<go::GameTree> games;
    for (const Entry &entry : entries)
        games += entry.content ? static_cast<const GoContent &>(*entry.content).games()
                               : QList{go::standInFor({*entry.fault})};
    return std::make_shared<GoContent>(games);
}

Options positionAt(int move)
{
    return {.board = GoOptions{GoOptions::Position{move}}};
}

QList<PublishChoice> choices()
{
    return {
        {Tr::tr("Page"),
         {{Tr::tr("Diagram"), {{u"diagram"_s, {}}}},
          {Tr::tr("Article"), {{u"article"_s, {}}}},
          {Tr::tr("Article with variations"), {{u"article"_s, {}}, {u"variations"_s, {}}}},
          {Tr::tr("Problem, or problem sheet"), {{u"problem"_s, {}}}},
          {Tr::tr("Replay"), {{u"replay"_s, {}}}},
          {Tr::tr("Replay with variations"), {{u"replay"_s, {}}, {u"variations"_s, {}}}},
          {Tr::tr("Replay with a script"), {{u"replay"_s, {}}, {u"scripted"_s, {}}}},
          {Tr::tr("Replay, variations and script"), {{u"replay"_s, {}}, {u"scripted"_s, {}}, {u"variations"_s, {}}}}},
         false,
         2},
        {Tr::tr("Moves"),
         {{Tr::tr("As in the editor"), {}},
          {Tr::tr("Every figure"), {{u"figures"_s, u"own"_s}}},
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
          {Tr::tr("One tile, for a sentence:"), {{u"tile"_s, u"D4"_s}}, true}}},
        {Tr::tr("Games"),
         {{Tr::tr("All, unless it is a diagram"), {}}, {Tr::tr("Only the current one"), {{u"current-game"_s, {}}}}}}};
}

} // namespace

const BoardKind &goKind()
{
    static const BoardKind kind{
        .name = u"go"_s,
        .title = Tr::tr("Go"),
        .formats = goFormats(),
        .options = goOptionTable(),
        .choices = choices(),
        .samples = {{u"corner-problem"_s, Tr::tr("Corner problem"), u":/samples/corner-problem.sgf"_s, positionAt(0)},
                    {u"joseki"_s, Tr::tr("3-3 invasion joseki"), u":/samples/joseki.sgf"_s},
                    {u"ear-reddening"_s, Tr::tr("Ear-reddening game"), u":/samples/ear-reddening.sgf"_s,
                     positionAt(127)}},
        .fenceTags = {u"goban"_s, u"sgf"_s, u"senseis"_s, u"gib"_s, u"ngf"_s, u"ugf"_s},
        .factAbilities = Ability::Facts | Ability::Description | Ability::Caption,
        .checkTogether = checkGoOptions,
        .join = join,
    };
    return kind;
}

} // namespace stonecell
