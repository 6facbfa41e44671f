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

/// Empty if it goes without saying.
QString valueOf(const Pattern &pattern, Fact fact)
{
    switch (fact) {
    case Fact::Name:
        return pattern.name;
    case Fact::Author:
        return pattern.author;
    case Fact::Generation:
        return pattern.generation == 0 ? QString() : toString(pattern.generation);
    case Fact::RuleText:
        return pattern.rule == Rule() && pattern.grid.isPlane() ? QString() : pattern.ruleText();
    case Fact::GridText:
        return pattern.grid.suffix().mid(1);
    case Fact::Position:
        if (const BigPoint corner = pattern.cells.bounds().topLeft(); corner != BigPoint() || !pattern.grid.isPlane())
            return u"%1,%2"_s.arg(toString(corner.x), toString(corner.y));
        return {};
    case Fact::Theme:
        break;
    }
    return pattern.theme;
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

QString afterTag(const QString &line)
{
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
        if (const QString value = facts & fact ? valueOf(pattern, fact) : QString(); !value.isEmpty())
            comments.append(u"%1 %2"_s.arg(label, value));
    }
    return comments + pattern.comments;
}

void LabelledComments::read(const QString &comment, Location location)
{
    for (const auto &[fact, label] : labels) {
        if ((m_awaited & fact) && comment.startsWith(label) && take(fact, comment.sliced(label.size()).trimmed())) {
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
        return m_pattern.generation > 0;
    case RuleText:
        // Even a rule that cannot be run is a rule, and must not pass for Conway's.
        ruleText = parseRule(value) || (value.contains(u'/') && !value.contains(u' ')) ? value : QString();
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
    return !value.isEmpty();
}

} // namespace stonecell::life
