#pragma once

#include "core/life/CellTree.h"
#include "core/life/RuleText.h"

namespace stonecell::life {

struct Pattern
{
    CellTree cells; ///< all within the grid
    Rule rule;
    Grid grid;
    BigInt generation;

    QString name;
    QString author;
    QStringList comments;
    QString theme;

    /// "B3/S23:T100,100"
    QString ruleText() const { return ruleName(rule) + grid.suffix(); }

    /// The part of an area that lies on the grid.
    BigRect onGrid(BigRect area) const;
    bool isOnGrid(const BigPoint &cell) const { return !onGrid({cell.x, cell.y, cell.x + 1, cell.y + 1}).isEmpty(); }

    /// Takes the rule, and the grid if there is one.
    void setRule(const RuleAndGrid &setting);

    /// Drops the cells that lie outside the grid, with a warning that counts them.
    void clipToGrid(Warnings &warnings, Location location = {});

    bool operator==(const Pattern &) const = default;
};

} // namespace stonecell::life
