#include "core/life/publish/LifeOptions.h"

#include <QFileInfo>

namespace stonecell {
namespace {

Result<void> storeRule(LifeOptions &own, const QString &value)
{
    own.rule.replacement = value;
    // A rule file may lie in or beside the input, so it is looked for as that is read.
    return life::namesRuleFile(value) ? Result<void>() : life::parseRule(value).map([](const life::RuleAndGrid &) {});
}

Result<void> storeRuleFolder(LifeOptions &own, const QString &folder)
{
    own.rule.sources.folder = folder;
    return QFileInfo(folder).isDir() ? Result<void>()
                                     : failure(Tr::tr("--rules names %1, which is no folder").arg(quoted(folder)));
}

void storeCrop(LifeOptions &own, const QString &value)
{
    using enum LifeOptions::Crop;
    own.crop = value == u"auto" ? Tight : value == u"none" ? WholeGrid : value == u"selection" ? Selection : Area;
    const auto number = [&value](int i) { return life::parseBigInt(value.section(u',', i, i)).value_or(0); };
    own.area = life::BigRect::at({number(0), number(1)}, number(2), number(3));
}

/// A format may imply a motion, so these can clash though no two options of one group were given.
Result<void> setMotion(LifeOptions &own, const decltype(LifeOptions::motion) &motion)
{
    const LifeOptions before = own;
    own.motion = motion;
    if (before.is<LifeOptions::Still>() || before.motion.index() == motion.index())
        return {};
    if (before.is<LifeOptions::Shrunk>())
        return failure(Tr::tr("only a still can be scaled down"));
    if (before.is<LifeOptions::Strip>())
        return failure(Tr::tr("a strip is a still, and cannot be a loop, a GIF or a player"));
    return failure(Tr::tr(
        "the player runs for as long as its reader likes, so it is no GIF, and takes neither --frames nor --animate"));
}

} // namespace

Result<std::optional<life::BigRect>> LifeOptions::areaOn(const life::Pattern &pattern) const
{
    if (crop != Crop::Area)
        return std::nullopt;
    life::BigRect onGrid = pattern.onGrid(area);
    if (onGrid.isEmpty()) {
        const QStringList numbers{life::toString(area.left), life::toString(area.top), life::toString(area.width()),
                                  life::toString(area.height())};
        return failure(Tr::tr("the area %1 has no cell of the grid").arg(quoted(numbers.join(u','))));
    }
    return onGrid;
}

QList<Option> lifeOptionTable()
{
    using enum Ability;
    const auto in = [](auto function) { return storeIn<LifeOptions>(function); };
    const auto moving = [&in](const decltype(LifeOptions::motion) &motion) {
        return in([motion](LifeOptions &own, const QString &) { return setMotion(own, motion); });
    };
    constexpr int longestStrip = 100;
    constexpr std::pair delays{20, 60'000}; // Browsers slow a quicker GIF down.
    const QString motion = u"motion"_s;
    return {
        {.name = u"beside"_s,
         .store = in([](LifeOptions &own, const QString &folder) { own.rule.sources.beside = folder; })},
        {u"rules"_s, u"DIR"_s, Tr::tr("a further folder in which to look for .rule files"), u".+"_s,
         in(storeRuleFolder)},
        {u"rule"_s, u"RULE"_s, Tr::tr("replace the rule, and the grid too if the rule names one"), u".+"_s,
         in(storeRule)},
        {u"crop"_s, u"auto|none|X,Y,W,H"_s, Tr::tr("show the live cells, the whole grid, or an area"),
         uR"(auto|none|selection|(-?\d{1,999},){2}\d{1,999},\d{1,999})"_s, in(storeCrop)},
        switchOption(u"shrink"_s, Tr::tr("scale a large pattern down, with several cells to a square"),
                     moving(LifeOptions::Shrunk()), Drawing),
        numberOption(
            u"strip"_s, u"N"_s, {1, longestStrip}, Tr::tr("show N successive generations side by side"),
            in([](LifeOptions &own, const QString &n) { return setMotion(own, LifeOptions::Strip{n.toInt()}); }),
            Drawing, motion),
        switchOption(u"animate"_s, Tr::tr("play one period in a loop, in HTML or SVG"), moving(LifeOptions::Loop()),
                     Loops, motion),
        switchOption(u"player"_s, Tr::tr("the same as --to player, in a page that would be HTML"),
                     moving(LifeOptions::Player()), Controls, motion),
        numberOption(
            u"frames"_s, u"N"_s, {1, limits::frames}, Tr::tr("play N generations in a loop"),
            in([](LifeOptions &own, const QString &n) { return setMotion(own, LifeOptions::Loop{n.toInt()}); }), Loops),
        numberOption(u"delay"_s, u"MS"_s, delays, Tr::tr("how long a loop shows each generation"),
                     in([](LifeOptions &own, const QString &value) { own.delay = value.toInt(); }), Loops),
        switchOption(u"identify"_s, Tr::tr("for info and evolve: find what the pattern does, and take a census"),
                     in([](LifeOptions &own) { own.identifies = true; }), Facts),
        {u"memory"_s, u"MB"_s, Tr::tr("for info and evolve: the most memory for the engine"), u"[1-9]\\d{0,8}"_s,
         in([](LifeOptions &own, const QString &value) { own.memoryBytes = value.toLongLong() << 20; }),
         Facts | Running},
    };
}

Result<void> checkLifeOptions(const Options &options)
{
    if (const auto &own = options.of<LifeOptions>(); own.delay && !own.is<LifeOptions::Loop, LifeOptions::Player>())
        return failure(Tr::tr("--delay sets the pace of a loop or a player, and this is a still; add --animate"));
    return {};
}

} // namespace stonecell
