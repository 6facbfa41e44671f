#pragma once

#include "core/life/Grid.h"
#include "core/life/rules/Rule.h"

// Rules as people write them.

namespace stonecell::life {

/// As Golly spells it: "B3/S23", "345/2/4", "LifeHistory", "R5,C0,M1,S34..58,B34..45,NM".
QString ruleName(const Rule &rule);

struct NamedRule
{
    QString title;
    QString text;
};

struct RuleFamily
{
    QString title;
    QList<NamedRule> rules;
};

/// The well-known rules, whose titles parseRule() accepts, in the order of Rule::Family. Those from files have none.
const QList<RuleFamily> &ruleFamilies();

struct RuleAndGrid
{
    Rule rule;
    std::optional<Grid> grid; ///< if the text names one
};

/// Reads any spelling of a rule, a well-known name or that of a rule file, with an optional grid such as ":T100,100".
Result<RuleAndGrid> parseRule(const QString &text, const RuleSources &sources = {});

/// Whether the text is no spelling of a rule, and so can only be the name of a file.
bool namesRuleFile(const QString &text);

/// The grid on which the rule runs when it is given this one. Not every rule can run on every grid.
Result<Grid> gridFor(const Rule &rule, Grid grid);

} // namespace stonecell::life
