#pragma once

#include "core/life/CellPlanes.h"
#include "core/life/rules/RuleText.h"

// The model of a Life document: its cells, rule, grid and notes.

namespace stonecell::life {

struct Pattern
{
    CellPlanes cells; ///< all within the grid
    Rule rule;
    Grid grid;
    BigInt generation;

    QString name;
    QString author;
    QStringList comments;
    QString theme;
    QString language;      ///< a code, which may be one that we do not know
    QString spareRuleFile; ///< one that came within the pattern's file but is not what runs, such as colours alone
    /// The cell from which the labels and arrows of a viewer script are counted, if the comments have any.
    std::optional<BigPoint> scriptOrigin;

    /// "B3/S23:T100,100"
    QString ruleText() const { return ruleName(rule) + grid.suffix(); }

    /// The part of an area that lies on the grid.
    BigRect onGrid(BigRect area) const;
    bool isOnGrid(const BigPoint &cell) const { return !onGrid(BigRect::at(cell, 1, 1)).isEmpty(); }

    /// The same rule, grid and notes at another moment.
    Pattern with(const CellPlanes &otherCells, const BigInt &otherGeneration) const;
    /// The same with only the cells of an area.
    Pattern within(const BigRect &area) const { return with(cells.within(area), generation); }

    /// Takes the rule, and the grid if there is one. States that the rule lacks are converted.
    void setRule(const RuleAndGrid &setting);

    bool liesOnGrid() const;
    /// If some cells lie outside the grid, moves them all to its middle. Fails if they are too wide or high for it, or
    /// if the rule cannot run there.
    Result<void> fitToGrid();

    bool operator==(const Pattern &) const = default;
};

} // namespace stonecell::life
