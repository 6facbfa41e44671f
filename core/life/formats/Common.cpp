#include "core/life/formats/Common.h"

#include "core/life/ViewerScript.h"

#include <QRegularExpression>

namespace stonecell::life {
namespace {

using labelled::Fact;

struct Label
{
    Fact fact;
    QStringView start;
    QString Pattern::*text = nullptr; ///< if the fact is any text
};

constexpr std::array<Label, 8> labels{{{Fact::Name, u"Name:", &Pattern::name},
                                       {Fact::Author, u"Author:", &Pattern::author},
                                       {Fact::Generation, u"Generation:"},
                                       {Fact::RuleText, u"Rule:"},
                                       {Fact::GridText, u"Grid:"},
                                       {Fact::Position, u"Position:"},
                                       {Fact::Theme, u"Theme:", &Pattern::theme},
                                       {Fact::LanguageCode, u"Stonecell language:", &Pattern::language}}};

QString valueOf(const Pattern &pattern, const Label &label)
{
    switch (label.fact) {
    case Fact::Generation:
        return toString(pattern.generation);
    case Fact::RuleText:
        return pattern.ruleText();
    case Fact::GridText:
        return pattern.grid.isPlane() ? u"P0,0"_s : pattern.grid.suffix().mid(1);
    case Fact::Position:
        return toString(pattern.cells.bounds().left) + u',' + toString(pattern.cells.bounds().top);
    default:
        return pattern.*label.text;
    }
}

bool goesWithoutSaying(const Pattern &pattern, const Label &label)
{
    return valueOf(pattern, label) == valueOf(Pattern(), label)
           && (label.fact != Fact::Position || pattern.grid.isPlane());
}

/// The rule that a comment states, even one that cannot be run, which must not pass for Conway's. Empty for prose.
QString statedRule(const QString &value)
{
    static const QRegularExpression noRule(uR"(^(?:n/a|none|unknown|any|various|\W*)$)"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    if (parseRule(value))
        return value;
    const QString word = value.section(u' ', 0, 0);
    return !noRule.match(word).hasMatch() && (word == value || value.mid(word.size()).startsWith(u" (")) ? word
                                                                                                         : QString();
}

/// False if the value is only somebody's prose.
bool take(Draft &draft, const Label &label, const QString &value)
{
    switch (label.fact) {
    case Fact::Generation:
        draft.pattern.generation = std::max<BigInt>(parseBigInt(value).value_or(0), 0);
        return draft.pattern.generation > 0 || value == u"0";
    case Fact::RuleText:
        draft.ruleText = statedRule(value);
        return !draft.ruleText.isEmpty();
    case Fact::GridText:
        draft.gridText = Grid::parse(value) ? value : QString();
        return !draft.gridText.isEmpty();
    case Fact::Position:
        if (const auto x = parseBigInt(value.section(u',', 0, 0)), y = parseBigInt(value.section(u',', 1)); x && y)
            draft.position = {*x, *y};
        return draft.position.has_value();
    default:
        draft.pattern.*label.text = value;
        return true;
    }
}

} // namespace

Result<void> checkSize(const Cells &cells, Location location)
{
    if (cells.blocks().size() > limits::lifeBlocks)
        return failure(Tr::tr("the pattern needs more than the limit of %1 MB").arg(limits::lifeBlocks >> 11),
                       location);
    return {};
}

QString ruleFileToKeep(const Pattern &pattern)
{
    const auto *own = pattern.rule.as<FromFile>();
    if (!own || !own->file->travelsWithPattern)
        return pattern.spareRuleFile;
    // A file of its own goes by its file name, whatever it calls itself.
    const RuleFile &file = *own->file;
    const bool namesItself = file.text.startsWith(u"@RULE") && ruleNameIn(file.text) == file.name;
    const QString text = namesItself ? file.text : u"@RULE %1\n%2"_s.arg(file.name, file.text);
    return pattern.spareRuleFile.isEmpty() ? text : text + u"\n\n"_s + pattern.spareRuleFile;
}

Result<Cells> flatCells(const Pattern &pattern, const QString &format)
{
    if (pattern.cells.planeCount() > 1) {
        return failure(
            Tr::tr("%1 has only live and dead cells, and this pattern has more states; RLE and macrocell keep them, "
                   "and a two-state --rule removes them")
                .arg(format));
    }
    if (const auto *own = pattern.rule.as<FromFile>(); own && own->file->travelsWithPattern)
        return failure(
            Tr::tr("%1 has no place for the file %2.rule; RLE and macrocell keep it").arg(format, own->file->name));
    return flatStates(pattern, format).map([](const FlatPlanes &cells) { return cells.planes.front(); });
}

Result<FlatPlanes> flatStates(const Pattern &pattern, const QString &format)
{
    const std::optional<FlatPlanes> cells = FlatPlanes::fromCorner(pattern.cells);
    if (!cells)
        return failure(Tr::tr("the pattern is too large for %1; macrocell (mc) holds any size").arg(format));
    if (!hasWritablePosition(pattern.cells.bounds())) {
        return failure(Tr::tr("the pattern lies beyond 2^%1, the limit of %2; macrocell (mc) reaches further")
                           .arg(limits::lifeBits)
                           .arg(format));
    }
    return *cells;
}

bool hasWritablePosition(const BigRect &bounds)
{
    return std::max(bitLength(bounds.left), bitLength(bounds.top)) <= limits::lifeBits;
}

Result<QByteArray> withinFileLimit(QByteArray text, const QString &format)
{
    if (text.size() > limits::fileBytes)
        return failure(Tr::tr("as %1, the pattern passes the limit of %2 MB").arg(format).arg(limits::fileBytes >> 20));
    return text;
}

bool hasTag(const QString &line, QChar letter)
{
    // "#Name" and "#NASA" are words, and "#NGlider" only lacks a space.
    const auto at = [&line](qsizetype index) { return index < line.size() ? line[index] : QChar(); };
    return at(1) == letter && !at(2).isLower() && !(at(2).isUpper() && at(3).isUpper());
}

QString afterTag(const QString &line)
{
    const bool isTagged = std::ranges::any_of(QStringView(u"CcDNO"), [&line](QChar tag) { return hasTag(line, tag); });
    const QString text = line.sliced(isTagged ? 2 : 1);
    return text.mid(text.startsWith(u' ') ? 1 : 0);
}

bool isRuleLine(const QString &line)
{
    return hasTag(line, u'R') || line.startsWith(u"#r ") || (line.startsWith(u"#R") && parseRule(line.sliced(2)));
}

QString taggedLines(const QString &tag, const QString &text)
{
    static const QRegularExpression lineBreak(u"\\r\\n?|\\n"_s);
    QString lines;
    for (const QString &line : text.split(lineBreak))
        lines += (line.isEmpty() ? tag.trimmed() : tag + line) + u'\n';
    return lines;
}

QStringList labelled::commentsOf(const Pattern &pattern, int facts)
{
    QStringList comments;
    for (const Label &label : labels) {
        // Only the first comment with a label counts, so stating a fact protects the user's own that look like one.
        const auto looksAlike = [&label](const QString &comment) {
            return comment.startsWith(label.start, Qt::CaseInsensitive);
        };
        if ((facts & label.fact)
            && (!goesWithoutSaying(pattern, label) || std::ranges::any_of(pattern.comments, looksAlike)))
            comments.append(u"%1 %2"_s.arg(label.start, valueOf(pattern, label)).trimmed());
    }
    return comments + pattern.comments;
}

void labelled::warnOf(const Pattern &pattern, int facts, const QString &format, Warnings &warnings)
{
    const auto warn = [&](const QString &what) {
        warnings.add(
            Tr::tr("%1 has %2 only as a comment, which other programs do not act on; RLE holds it").arg(format, what));
    };
    if ((facts & RuleText) && pattern.rule != Rule())
        warn(Tr::tr("the rule %1").arg(ruleName(pattern.rule)));
    if ((facts & (RuleText | GridText)) && !pattern.grid.isPlane())
        warn(Tr::tr("the grid %1").arg(pattern.grid.suffix().sliced(1)));
    if ((facts & Generation) && pattern.rule.blinks() && bitOf(pattern.generation, 0) == 1)
        warn(Tr::tr("the odd generation, in which this rule inverts the cells,"));
}

void Draft::noteRule(const QString &text, Location location)
{
    ruleText = text;
    ruleLocation = location;
}

void Draft::readTagged(const QString &line, Location location)
{
    if (isRuleLine(line))
        noteRule(line.sliced(2).trimmed(), location);
    else if (hasTag(line, u'N') && pattern.name.isEmpty())
        pattern.name = afterTag(line).trimmed();
    else if (hasTag(line, u'O') && pattern.author.isEmpty())
        pattern.author = afterTag(line).trimmed();
    else
        readComment(afterTag(line), location);
}

void Draft::readComment(const QString &comment, Location location)
{
    for (const Label &label : labels) {
        if ((awaitedFacts & label.fact) && comment.startsWith(label.start, Qt::CaseInsensitive)
            && take(*this, label, comment.sliced(label.start.size()).trimmed())) {
            awaitedFacts &= ~label.fact;
            ruleLocation = label.fact == Fact::RuleText ? location : ruleLocation;
            return;
        }
    }
    pattern.comments.append(comment);
}

Result<void> Draft::adoptRule()
{
    RuleSources sources = givenRule.sources;
    sources.inside = ruleFile.isEmpty() ? sources.inside : ruleFile;
    Result<RuleAndGrid> own = ruleText.isEmpty() ? RuleAndGrid() : parseRule(ruleText, sources);
    if (!givenRule.replacement.isEmpty()) {
        const Result<RuleAndGrid> given = parseRule(givenRule.replacement, sources);
        if (!given)
            return failure(given);
        replacement = *given;
    }
    if (!own && replacement) {
        // A replacement that names no grid keeps the file's.
        const bool keepsGrid = !replacement->grid && ruleText.contains(u':');
        own = keepsGrid ? parseRule(u"B3/S23"_s + ruleText.sliced(ruleText.indexOf(u':'))) : *replacement;
        if (own)
            own->rule = replacement->rule;
    }
    if (!own)
        return failure(own.error().message, ruleLocation);
    pattern.rule = own->rule;
    pattern.grid = (replacement && replacement->grid ? replacement->grid : own->grid).value_or(Grid());
    const auto isInside = [&sources](const Rule &rule) {
        return rule.as<FromFile>() && rule.as<FromFile>()->file->text == sources.inside.trimmed();
    };
    if (!isInside(own->rule) && !(replacement && isInside(replacement->rule)))
        pattern.spareRuleFile = sources.inside.trimmed();
    stateCount = std::max(own->rule.stateCount(), replacement ? replacement->rule.stateCount() : 0);
    return {};
}

Result<Pattern> Draft::placedOnGrid()
{
    if (replacement) {
        const CellPlanes before = pattern.cells;
        pattern.setRule(*replacement);
        if (pattern.cells != before)
            warnings.noteChosenLoss();
    }
    anchorScript(pattern);
    const bool liesOnGrid = pattern.liesOnGrid();
    const bool isUsersGrid = replacement && replacement->grid;
    if (const Result<void> fitted = pattern.fitToGrid(); !fitted) {
        return failure((liesOnGrid ? u"%1"_s : Tr::tr("%1; give a larger one with --rule")).arg(fitted.error().message),
                       isUsersGrid ? Location() : ruleLocation);
    }
    if (!isUsersGrid && !liesOnGrid) {
        warnings.remark(Tr::tr("some cells lie outside the grid %1, so the pattern is moved to its middle")
                            .arg(pattern.grid.suffix().sliced(1)),
                        ruleLocation);
    }
    return pattern;
}

} // namespace stonecell::life
