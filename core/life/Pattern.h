#pragma once

#include "core/life/Cells.h"
#include "core/life/Rule.h"

namespace stonecell::life {

struct Pattern
{
    Cells cells; ///< all within the grid
    Rule rule;
    Grid grid;
    qint64 generation = 0;

    QString name;
    QString author;
    QStringList comments;
    QString theme;

    /// "B3/S23:T100,100"
    QString ruleText() const { return rule.name() + grid.suffix(); }

    /// Takes the rule, and the grid if there is one.
    void setRule(const RuleAndGrid &setting);

    /// Drops the cells that lie outside the grid, with a warning that counts them.
    void clipToGrid(Warnings &warnings, Location location = {});

    bool operator==(const Pattern &) const = default;
};

} // namespace stonecell::life
