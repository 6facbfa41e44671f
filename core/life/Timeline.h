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
        CellTree cells;
    };

    /// The first is kept for good. Of the others, the oldest give way when there are many, or they are large.
    void remember(const Checkpoint &checkpoint);
    /// After an edit, no earlier generation leads to the present. The start stays, unless it is what was edited.
    void breakAt(const BigInt &generation);

    /// Where the first run began.
    const std::optional<Checkpoint> &start() const { return m_start; }
    /// The latest that is not after the generation.
    std::optional<Checkpoint> leadingTo(const BigInt &generation) const;
    double leafCount() const;

private:
    std::optional<Checkpoint> m_start;
    QList<Checkpoint> m_checkpoints;
};

} // namespace stonecell::life
