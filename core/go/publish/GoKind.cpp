#include "core/go/publish/GoContent.h"

#include "core/go/Record.h"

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

Result<void> checkTogether(const Options &options)
{
    const auto has = [&options](const QString &name) {
        if (name == u"caption" || name == u"coordinates")
            return name == u"caption" ? options.caption.has_value() : options.coordinates.has_value();
        return options.board.contains(name) && options.board[name] != u"own";
    };
    const bool isBarePosition = !has(u"replay"_s) && !has(u"problem"_s);
    const QList<std::pair<QString, QString>> overruled{
        {u"tile"_s, u"crop figures variations problem replay caption coordinates"_s},
        {u"problem"_s, u"figures variations wrap-numbers"_s},
        {u"replay"_s, u"figures"_s},
        {u"first-number"_s, u"wrap-numbers"_s},
        {u"at"_s, isBarePosition ? u"first-number wrap-numbers"_s : QString()}};
    for (const auto &[option, others] : overruled) {
        for (const QString &other : has(option) ? others.split(u' ', Qt::SkipEmptyParts) : QStringList()) {
            if (has(other))
                return failure(Tr::tr("--%1 does not apply with --%2; leave one out").arg(other, option));
        }
    }
    return {};
}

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
    return {.board = {{u"at"_s, QString::number(move)}}};
}

QList<PublishChoice> choices()
{
    const std::pair<QString, QString> ownFigures{u"figures"_s, u"own"_s};
    return {
        {Tr::tr("Page"),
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
          {Tr::tr("One tile, for a sentence:"), {{u"tile"_s, u"D4"_s}}, true}}},
        {Tr::tr("Games"),
         {{Tr::tr("All, unless it is a diagram"), {}}, {Tr::tr("Only the current one"), {{u"current-game"_s, {}}}}}}};
}

} // namespace

QStringList goFigureOptions()
{
    return u"at moves figures first-number wrap-numbers variations problem crop tile"_s.split(u' ');
}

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
        .fenceTags = {u"goban"_s, u"sgf"_s, u"senseis"_s, u"gib"_s, u"ngf"_s, u"ugf"_s},
        .drawingOptions = goFigureOptions() << u"caption"_s << u"coordinates"_s << u"replay"_s,
        .proseOptions = {u"no-commentary"_s},
        .describingOptions = goFigureOptions(),
        .factOptions = goFigureOptions() << u"caption"_s,
        .checkTogether = checkTogether,
        .join = join,
    };
    return kind;
}

} // namespace stonecell
