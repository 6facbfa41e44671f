#include "core/life/rules/RuleText.h"

#include "core/base/Strings.h"
#include "core/life/rules/TwoStateText.h"
#include "core/scene/Shape.h"

#include <QRegularExpression>

namespace stonecell::life {
namespace {

QRegularExpression inAnyCase(const QString &pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

/// Letters and digits only, so that "Day & Night", "DayAndNight" and "day_night" are alike.
QString looseName(const QString &name)
{
    static const QRegularExpression filler(uR"([^a-z0-9]|(?<=day)\W*and|^conway'?s?\W*(?:game\W*of)?)"_s);
    const QString loose = name.toLower().remove(filler);
    return loose.isEmpty() && name.startsWith(u"conway", Qt::CaseInsensitive) ? u"life"_s : loose;
}

/// The text of the well-known rule that has this name, or else the name.
QString spelledOut(const QString &name)
{
    const QString loose = looseName(name);
    for (const RuleFamily &family : ruleFamilies()) {
        for (const NamedRule &named : family.rules) {
            if (looseName(named.title) == loose)
                return named.text;
        }
    }
    return name;
}

Result<Rule> elementaryRule(int number)
{
    if (number > 254 || number % 2 == 1)
        return failure(Tr::tr("Wolfram's rules are the even ones from W0 to W254"));
    Elementary rule{number, Counts{0, 0x1ff}};
    for (unsigned around = 0; around < 256; ++around)
        rule.base.set(false, around,
                      (number >> ((around & NW ? 4 : 0) + (around & N ? 2 : 0) + (around & NE ? 1 : 0)) & 1) != 0);
    return rule;
}

Result<Rule> generationsRule(const TwoStateRule &base, int states)
{
    if (states < 2 || states > 256)
        return failure(Tr::tr("there are from 2 to 256 states"));
    if (states > 2 && base.livesOn(false, 0))
        return failure(Tr::tr("a Generations rule cannot have birth on 0 neighbours"));
    return states == 2 ? Rule(base) : Rule(Generations{base, states});
}

Result<Rule> historyRule(const TwoStateRule &base, const QString &suffix)
{
    if (suffix == u"investigator")
        return failure(Tr::tr("Stonecell has History and Super, but not Investigator"));
    if (base.blinks())
        return failure(Tr::tr("with birth on 0 neighbours, History and Super need survival on all of them"));
    return History{base, suffix == u"super"};
}

/// Nothing unless the text is plainly meant as a rule that needs no file.
std::optional<Result<Rule>> builtInRule(const QString &text)
{
    static const QRegularExpression elementary = inAnyCase(uR"(^w(\d{1,9})$)"_s);
    static const QRegularExpression countLast =
        inAnyCase(uR"(^(?<base>.*)[/_][cg]?(?<count>\d{1,9})(?<shape>[hv]?)$)"_s);
    static const QRegularExpression countFirst = inAnyCase(uR"(^[cg](?<count>\d{1,9})/?(?<base>[bs].*)$)"_s);
    static const QRegularExpression withHistory = inAnyCase(u"^(.*)(history|super|investigator)$"_s);
    static const QRegularExpression constructor =
        inAnyCase(u"^(?:(jvn-?29)|(nobili-?32|jvn-32)|hutton-?32|modjvn-32)$"_s);

    if (const Result<TwoStateRule> plain = parseTwoState(text))
        return Rule(*plain);
    QRegularExpressionMatch match;
    if (text.contains(withHistory, &match)) {
        const QString name = match.capturedLength(1) == 0 ? u"Life"_s : match.captured(1);
        if (const Result<TwoStateRule> base =
                parseTwoState(name).or_else([&name](const auto &) { return parseTwoState(spelledOut(name)); }))
            return historyRule(*base, match.captured(2).toLower());
    }
    for (const QRegularExpression *form : {&countLast, &countFirst}) {
        match = form->match(text);
        if (const Result<TwoStateRule> base = parseTwoState(match.captured(u"base") + match.captured(u"shape"));
            base && match.hasMatch())
            return generationsRule(*base, match.captured(u"count").toInt());
    }
    if (text.contains(elementary, &match))
        return elementaryRule(match.captured(1).toInt());
    if (text.contains(constructor, &match))
        return Rule(VonNeumann{VonNeumann::Variant((match.lastCapturedIndex() + 2) % 3)});
    if (LargerThanLife::isMeant(text))
        return LargerThanLife::parse(text).map([](const LargerThanLife &rule) { return Rule(rule); });
    if (text.compare(u"WireWorld", Qt::CaseInsensitive) == 0)
        return Rule(WireWorld());
    return std::nullopt;
}

bool looksLikeCounts(const QString &text)
{
    static const QRegularExpression start = inAnyCase(uR"(^(?:[bs]?(?:[\d/]|$)|(?-i:MAP)))"_s);
    return text.contains(start);
}

/// A well-known name yields to a file that belongs to the pattern, and goes before any other.
Result<Rule> parseWithoutGrid(const QString &text, const RuleSources &sources)
{
    const std::optional<Result<Rule>> builtIn = builtInRule(text);
    const bool isNamed = builtIn && *builtIn && ((*builtIn)->as<WireWorld>() || (*builtIn)->as<VonNeumann>());
    if (builtIn && !(isNamed && ruleNameIn(sources.inside) == text))
        return *builtIn;
    const std::optional<Result<Rule>> known = builtInRule(spelledOut(text));
    const QString name = QString(text).replace(u'/', u'_').replace(u'\\', u'_');
    const auto file = findRuleFile(name, sources, !known);
    if (!file)
        return failure(file);
    if (*file)
        return FromFile{*file};
    if (known)
        return *known;
    if (looksLikeCounts(text))
        return failure(parseTwoState(text));
    return failure(
        Tr::tr("it needs the file %1.rule; put that beside the pattern or in %2, or name its folder with --rules")
            .arg(name, userRuleFolder()));
}

QString generationsName(const Generations &rule)
{
    static const QRegularExpression lists(u"^B([^/]*)/S(.*?)([HV]?)$"_s);
    const QString base = twoStateName(rule.base);
    const QRegularExpressionMatch match = lists.match(base);
    const QString count = QString::number(rule.states);
    return match.hasMatch() ? u"%1/%2/%3%4"_s.arg(match.captured(2), match.captured(1), count, match.captured(3))
                            : base + u'/' + count;
}

} // namespace

QString ruleName(const Rule &rule)
{
    const Overloaded name{
        [](const TwoStateRule &one) { return twoStateName(one); },
        [](const Elementary &one) { return u"W%1"_s.arg(one.number); },
        [](const Generations &one) { return generationsName(one); },
        [](const History &one) {
            return QString((one.base == TwoStateRule() ? u"Life"_s : twoStateName(one.base))
                           + (one.isSuper ? u"Super"_s : u"History"_s));
        },
        [](const WireWorld &) { return u"WireWorld"_s; },
        [](const VonNeumann &one) { return std::array{u"JvN29"_s, u"Nobili32"_s, u"Hutton32"_s}[int(one.variant)]; },
        [](const LargerThanLife &one) { return one.name(); },
        [](const FromFile &one) { return one.file->name; }};
    return std::visit(name, rule.family());
}

const QList<RuleFamily> &ruleFamilies()
{
    static const QList<RuleFamily> families{
        {Tr::tr("Two states"),
         {{u"Life"_s, u"B3/S23"_s},
          {u"HighLife"_s, u"B36/S23"_s},
          {u"Day & Night"_s, u"B3678/S34678"_s},
          {u"Seeds"_s, u"B2/S"_s},
          {u"2x2"_s, u"B36/S125"_s},
          {u"34 Life"_s, u"B34/S34"_s},
          {u"Anneal"_s, u"B4678/S35678"_s},
          {u"AntiLife"_s, u"B0123478/S01234678"_s},
          {u"Coral"_s, u"B3/S45678"_s},
          {u"Diamoeba"_s, u"B35678/S5678"_s},
          {u"DryLife"_s, u"B37/S23"_s},
          {u"Hexagonal Life"_s, u"B2/S34H"_s},
          {u"Just Friends"_s, u"B2-a/S12"_s},
          {u"LeapLife"_s, u"B2n3/S23-q"_s},
          {u"Life without Death"_s, u"B3/S012345678"_s},
          {u"Maze"_s, u"B3/S12345"_s},
          {u"Mazectric"_s, u"B3/S1234"_s},
          {u"Morley"_s, u"B368/S245"_s},
          {u"Pedestrian Life"_s, u"B38/S23"_s},
          {u"Replicator"_s, u"B1357/S1357"_s},
          {u"tlife"_s, u"B3/S2-i34q"_s}}},
        {Tr::tr("Wolfram's rules"),
         {{u"Rule 22"_s, u"W22"_s}, {u"Rule 30"_s, u"W30"_s}, {u"Rule 90"_s, u"W90"_s}, {u"Rule 110"_s, u"W110"_s}}},
        {Tr::tr("Generations"),
         {{u"Brian's Brain"_s, u"/2/3"_s},
          {u"Star Wars"_s, u"345/2/4"_s},
          {u"Bloomerang"_s, u"234/34678/24"_s},
          {u"Frogs"_s, u"12/34/3"_s},
          {u"Lava"_s, u"12345/45678/8"_s},
          {u"Sticks"_s, u"3456/2/6"_s}}},
        {Tr::tr("History and Super"), {{u"LifeHistory"_s, u"LifeHistory"_s}, {u"LifeSuper"_s, u"LifeSuper"_s}}},
        {Tr::tr("WireWorld"), {{u"WireWorld"_s, u"WireWorld"_s}}},
        {Tr::tr("Von Neumann's rules"),
         {{u"JvN29"_s, u"JvN29"_s}, {u"Nobili32"_s, u"Nobili32"_s}, {u"Hutton32"_s, u"Hutton32"_s}}},
        {Tr::tr("Larger than Life"),
         {{u"Bosco's Rule"_s, u"R5,C0,M1,S34..58,B34..45,NM"_s},
          {u"Globe"_s, u"R8,C0,M0,S163..223,B74..252,NM"_s},
          {u"Majority"_s, u"R4,C0,M1,S41..81,B41..81,NM"_s},
          {u"Waffle"_s, u"R7,C0,M1,S100..200,B75..170,NM"_s}}},
        {Tr::tr("Rule files"), {}}};
    return families;
}

Result<RuleAndGrid> parseRule(const QString &text, const RuleSources &sources)
{
    const QString compact = text.simplified().remove(u' ');
    const Result<Rule> rule = parseWithoutGrid(compact.section(u':', 0, 0), sources);
    if (!rule)
        return failure(Tr::tr("the rule %1 is not supported: %2").arg(quoted(text.trimmed()), rule.error().message));
    if (!compact.contains(u':'))
        return RuleAndGrid{*rule};
    const Result<Grid> grid =
        Grid::parse(compact.section(u':', 1)).and_then([&rule](const Grid &own) { return gridFor(*rule, own); });
    if (!grid) {
        return failure(
            Tr::tr("the grid of the rule %1 is not supported: %2").arg(quoted(text.trimmed()), grid.error().message));
    }
    return RuleAndGrid{*rule, *grid};
}

bool namesRuleFile(const QString &text)
{
    const QString name = text.section(u':', 0, 0).trimmed();
    return !builtInRule(spelledOut(name)) && !looksLikeCounts(name);
}

Result<Grid> gridFor(const Rule &rule, Grid grid)
{
    const auto *larger = rule.as<LargerThanLife>();
    if (!larger)
        return grid;
    if (grid.isPlane())
        return larger->fillsEmptySpace()
                   ? failure(Tr::tr("at a longer range, birth on 0 neighbours needs a bounded grid"))
                   : Result<Grid>(grid);
    if (!grid.isPlainTorus() && grid.shape != Grid::Shape::Plane)
        return failure(Tr::tr("a rule of longer range runs on the plane, a bounded plane or a torus without a shift"));
    grid.width = std::max<qint64>(grid.width, 2 * larger->range);
    grid.height = std::max<qint64>(grid.height, 2 * larger->range);
    return grid;
}

} // namespace stonecell::life
