#pragma once

#include "core/life/Pattern.h"

namespace stonecell::life {

/// Life cannot run backwards, so this keeps some earlier generations to run forwards from.
class Timeline
{
public:
    struct Checkpoint
    {
        BigInt generation;
        CellPlanes cells;

        /// The pattern with these cells and this generation.
        Pattern of(const Pattern &pattern) const { return pattern.with(cells, generation); }
    };

    /// The first is kept for good. Of the others, the oldest give way when there are many, or they are large.
    void remember(const Checkpoint &checkpoint);
    /// After an edit, no earlier generation leads to the present. The start stays, unless it is what was edited.
    void breakAt(const BigInt &generation);

    /// The same after a change of rule, which edits no cells: those to return to are only fitted to the pattern's
    /// rule and grid.
    Result<void> changeRule(const Rule &old, const Pattern &pattern);
    /// Forgets all that came before.
    void startAt(const Checkpoint &checkpoint);

    /// The cells as the user last left them, from which the present has come by running alone. Nothing before a run.
    const std::optional<Checkpoint> &source() const { return m_source; }
    /// Where the first run began.
    const std::optional<Checkpoint> &start() const { return m_start; }
    /// The latest that is not after the generation.
    std::optional<Checkpoint> leadingTo(const BigInt &generation) const;
    double leafCount() const;

private:
    std::optional<Checkpoint> m_start;
    std::optional<Checkpoint> m_source;
    QList<Checkpoint> m_checkpoints;
};

} // namespace stonecell::life
