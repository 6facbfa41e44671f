#pragma once

#include "core/life/Grid.h"
#include "core/life/Rule.h"

// Rules as people write them.

namespace stonecell::life {

/// "B3/S23", "B2-a/S12", "B2/S34H", or for a rule that tells left from right, "MAP" and its table.
QString ruleName(const Rule &rule);

struct NamedRule
{
    QString title;
    QString text;
};

/// The well-known rules, whose titles parseRule() accepts.
const QList<NamedRule> &namedRules();

struct RuleAndGrid
{
    Rule rule;
    std::optional<Grid> grid; ///< if the text names one
    bool hasHistory = false;  ///< as LifeHistory has: its files have further states, of which the odd ones are alive
};

/// Reads any spelling of a two-state rule, or a well-known name, with an optional grid such as ":T100,100".
/// The error for a rule of another family names the rule and the family.
Result<RuleAndGrid> parseRule(const QString &text);

/// The rule that a file runs under: its own, Conway's if it has none, or the user's replacement. A replacement that
/// names no grid keeps the file's.
Result<RuleAndGrid> ruleOfFile(const QString &own, const std::optional<RuleAndGrid> &replacement);

} // namespace stonecell::life
