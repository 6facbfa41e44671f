#include "core/life/formats/Common.h"

#include <QRegularExpression>

namespace stonecell::life {
namespace {

using Fact = LabelledComments::Fact;

constexpr std::array<std::pair<Fact, QStringView>, 7> labels{{{Fact::Name, u"Name:"},
                                                              {Fact::Author, u"Author:"},
                                                              {Fact::Generation, u"Generation:"},
                                                              {Fact::RuleText, u"Rule:"},
                                                              {Fact::GridText, u"Grid:"},
                                                              {Fact::Position, u"Position:"},
                                                              {Fact::Theme, u"Theme:"}}};

QString valueOf(const Pattern &pattern, Fact fact)
{
    switch (fact) {
    case Fact::Name:
        return pattern.name;
    case Fact::Author:
        return pattern.author;
    case Fact::Generation:
        return toString(pattern.generation);
    case Fact::RuleText:
        return pattern.ruleText();
    case Fact::GridText:
        return pattern.grid.isPlane() ? u"P0,0"_s : pattern.grid.suffix().mid(1);
    case Fact::Position:
        return toString(pattern.cells.bounds().left) + u',' + toString(pattern.cells.bounds().top);
    case Fact::Theme:
        break;
    }
    return pattern.theme;
}

bool goesWithoutSaying(const Pattern &pattern, Fact fact)
{
    return valueOf(pattern, fact) == valueOf(Pattern(), fact) && (fact != Fact::Position || pattern.grid.isPlane());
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

} // namespace

Result<RuleAndGrid> adoptRule(Pattern &pattern, const QString &own, Location location, const GivenRule &given,
                              Warnings &warnings)
{
    Result<RuleAndGrid> rule = ruleOfFile(own, given);
    if (!rule)
        return failure(rule.error().message, location);
    pattern.setRule(*rule);
    if (rule->hasHistory) {
        warnings.add(
            Tr::tr("the rule %1 opens as %2: only the live cells are kept, without their history or any boundary")
                .arg(quoted(own), pattern.ruleText()),
            location);
    }
    return rule;
}

Result<void> checkSize(const Cells &cells, Location location)
{
    if (cells.blocks().size() > limits::lifeBlocks)
        return failure(Tr::tr("the pattern needs more than the limit of %1 MB").arg(limits::lifeBlocks >> 11),
                       location);
    return {};
}

Result<Cells> flatCells(const Pattern &pattern, const QString &format)
{
    // Moving a huge tree would only be work in vain.
    const bool mayFit = pattern.cells.leafCount() <= 4.0 * limits::lifeBlocks;
    const std::optional<Cells> cells =
        mayFit ? pattern.cells.translated(-pattern.cells.bounds().topLeft()).flattened() : std::nullopt;
    if (!cells)
        return failure(Tr::tr("the pattern is too large for %1; macrocell (mc) holds any size").arg(format));
    return *cells;
}

bool hasTag(const QString &line, QChar letter)
{
    return line.mid(1, 1) == letter && (line.size() == 2 || !line[2].isLower());
}

QString afterTag(const QString &line)
{
    if (line.size() > 2 && !u"CcD"_s.contains(line[1]) && line[1] != u' ' && line[2].isLower())
        return line.sliced(1);
    return line.mid(line.mid(2, 1) == u" " && line[1] != u' ' ? 3 : 2);
}

QString taggedLines(const QString &tag, const QString &text)
{
    static const QRegularExpression lineBreak(u"\\r\\n?|\\n"_s);
    QString lines;
    for (const QString &line : text.split(lineBreak))
        lines += (line.isEmpty() ? tag.trimmed() : tag + line) + u'\n';
    return lines;
}

QStringList LabelledComments::of(const Pattern &pattern, int facts)
{
    QStringList comments;
    for (const auto &[fact, label] : labels) {
        // Only the first comment with a label counts, so stating a fact protects the user's own that look like one.
        const auto looksAlike = [start = label](const QString &comment) {
            return comment.startsWith(start, Qt::CaseInsensitive);
        };
        if ((facts & fact) && (!goesWithoutSaying(pattern, fact) || std::ranges::any_of(pattern.comments, looksAlike)))
            comments.append(u"%1 %2"_s.arg(label, valueOf(pattern, fact)).trimmed());
    }
    return comments + pattern.comments;
}

void LabelledComments::read(const QString &comment, Location location)
{
    for (const auto &[fact, label] : labels) {
        if ((m_awaited & fact) && comment.startsWith(label, Qt::CaseInsensitive)
            && take(fact, comment.sliced(label.size()).trimmed())) {
            m_awaited &= ~fact;
            ruleLocation = fact == RuleText ? location : ruleLocation;
            return;
        }
    }
    m_pattern.comments.append(comment);
}

/// False if the value is only somebody's prose.
bool LabelledComments::take(Fact fact, const QString &value)
{
    switch (fact) {
    case Name:
        m_pattern.name = value;
        break;
    case Author:
        m_pattern.author = value;
        break;
    case Generation:
        m_pattern.generation = std::max<BigInt>(parseBigInt(value).value_or(0), 0);
        return m_pattern.generation > 0 || value == u"0";
    case RuleText:
        ruleText = statedRule(value);
        return !ruleText.isEmpty();
    case GridText:
        gridText = Grid::parse(value) ? value : QString();
        return !gridText.isEmpty();
    case Position:
        if (const auto x = parseBigInt(value.section(u',', 0, 0)), y = parseBigInt(value.section(u',', 1)); x && y)
            position = {*x, *y};
        return position.has_value();
    case Theme:
        m_pattern.theme = value;
        break;
    }
    return true;
}

} // namespace stonecell::life
