#include "core/go/publish/GoOptions.h"

#include "core/go/Coordinates.h"

namespace stonecell {
namespace {

void storePosition(GoOptions &own, const QString &value)
{
    own.selection = GoOptions::Position{value == u"end" ? std::nullopt : std::optional(value.toInt())};
}

void storeMoves(GoOptions &own, const QString &value)
{
    const QStringList ends = value.split(u'-');
    own.selection =
        GoOptions::Moves{ends.first().toInt(), ends.last().isEmpty() ? GoOptions::Moves().last : ends.last().toInt()};
}

void storeCrop(GoOptions &own, const QString &value)
{
    using enum go::Crop::Kind;
    own.crop = value == u"none" ? WholeBoard : value == u"auto" ? AroundStones : Area;
    own.cropFrom = value.section(u':', 0, 0);
    own.cropTo = value.section(u':', 1);
}

} // namespace

Result<go::Crop> GoOptions::cropOn(QRect board) const
{
    if (crop != go::Crop::Kind::Area)
        return go::Crop{crop};
    const std::optional<QPoint> from = go::parsePointName(cropFrom, board.height());
    const std::optional<QPoint> to = go::parsePointName(cropTo, board.height());
    if (!from || !to || !board.contains(QRect::span(*from, *to))) {
        return failure(Tr::tr("cannot crop to \"%1:%2\": the board runs from A1 to %3")
                           .arg(cropFrom, cropTo, go::pointName(board.topRight(), board.height())));
    }
    return go::Crop{crop, QRect::span(*from, *to)};
}

QList<Option> goOptionTable()
{
    const auto in = [](auto function) { return storeIn<GoOptions>(function); };
    const auto asPage = [&in](GoOptions::Page page) { return in([page](GoOptions &own) { own.page = page; }); };
    const auto setting = [&in](bool GoOptions::*flag, bool value) {
        return in([=](GoOptions &own) { own.*flag = value; });
    };
    const QString positive = u"[1-9]\\d{0,8}"_s;
    const QString point = u"[A-Za-z]{1,2}\\d{1,2}"_s;
    const QString selection = u"selection"_s;
    const QString page = u"page"_s;
    const Abilities always = {};
    return {
        {u"at"_s, u"N|end"_s, Tr::tr("the position after N moves, without numbers"), u"\\d{1,9}|end"_s,
         in(storePosition), always, selection},
        {u"moves"_s, u"A-B"_s, Tr::tr("one figure with those moves numbered"), u"%1(-(%1)?)?"_s.arg(positive),
         in(storeMoves), always, selection},
        {u"figures"_s, u"N|own"_s, Tr::tr("figures of N moves each, or the record's own"), positive + u"|own"_s,
         in([](GoOptions &own, const QString &value) { own.selection = GoOptions::Figures{value.toInt()}; }), always,
         selection},
        {u"first-number"_s, u"N"_s, Tr::tr("number each figure from N"), u"\\d{1,4}"_s,
         in([](GoOptions &own, const QString &value) { own.firstNumber = value.toInt(); })},
        switchOption(u"wrap-numbers"_s, Tr::tr("past move 100, leave the hundreds out of the numbers"),
                     setting(&GoOptions::wrapsNumbers, true)),
        switchOption(u"variations"_s, Tr::tr("add a diagram for each variation, or let a replay enter them"),
                     setting(&GoOptions::hasVariations, true)),
        switchOption(u"problem"_s,
                     Tr::tr("a position to try, with its answers folded away; a collection gives a sheet"),
                     asPage(GoOptions::Page::Problem), always, page),
        switchOption(u"replay"_s, Tr::tr("a web page that steps through the moves"), asPage(GoOptions::Page::Replay),
                     Ability::Controls, page),
        {.name = u"scripted"_s,
         .help = Tr::tr("give a replay a small script, for Home, End and dragging its bar"),
         .syntax = {},
         .store = setting(&GoOptions::isScripted, true),
         .needs = Ability::Controls,
         .companion = u"replay"_s},
        switchOption(u"no-commentary"_s, Tr::tr("leave out the comments"), setting(&GoOptions::hasCommentary, false),
                     Ability::Prose),
        {u"crop"_s, u"auto|none|C3:K10"_s, Tr::tr("the part of the board to show"), u"auto|none|%1:%1"_s.arg(point),
         in(storeCrop)},
        {u"tile"_s, u"D4"_s, Tr::tr("that one point, for use inside a sentence"), point,
         in([](GoOptions &own, const QString &value) { own.tile = value; })},
        numberOption(
            u"stone-size"_s, u"MM"_s, {3, 25},
            Tr::tr("for pdf: the width of a stone; by default the boards fill the paper"),
            [](Options &options, const QString &value) {
                options.printedCellSize = value.toInt();
                return Result<void>();
            },
            Ability::Paper),
        {.name = u"diagram"_s, .store = asPage(GoOptions::Page::Diagram)},
        {.name = u"article"_s, .store = asPage(GoOptions::Page::Article)},
        {.name = u"current-game"_s, .store = setting(&GoOptions::isCurrentGameOnly, true)},
    };
}

Result<void> checkGoOptions(const Options &options)
{
    using Named = std::pair<bool, const char *>;
    const auto &own = options.of<GoOptions>();
    const Named figures{own.figureLength() > 0, "figures"};
    const Named variations{own.hasVariations, "variations"};
    const Named problem{own.page == GoOptions::Page::Problem, "problem"};
    const Named replay{own.page == GoOptions::Page::Replay, "replay"};
    const Named firstNumber{own.firstNumber.has_value(), "first-number"};
    const Named wrapping{own.wrapsNumbers, "wrap-numbers"};
    const std::vector<std::pair<Named, std::vector<Named>>> overruled{
        {{!own.tile.isEmpty(), "tile"},
         {{own.crop != go::Crop::Kind::OwnView, "crop"},
          figures,
          variations,
          problem,
          replay,
          {options.caption.has_value(), "caption"},
          {options.coordinates.has_value(), "coordinates"}}},
        {problem, {figures, variations, wrapping}},
        {replay, {figures}},
        {firstNumber, {wrapping}},
        {{own.selected<GoOptions::Position>() && !problem.first && !replay.first, "at"}, {firstNumber, wrapping}}};
    for (const auto &[option, others] : overruled) {
        if (const auto other = std::ranges::find(others, true, &Named::first); option.first && other != others.end())
            return failure(Tr::tr("--%1 does not apply with --%2; leave one out")
                               .arg(QLatin1StringView(other->second), QLatin1StringView(option.second)));
    }
    return {};
}

} // namespace stonecell
