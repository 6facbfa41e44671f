#pragma once

#include "core/go/Editing.h"
#include "core/go/Problem.h"

namespace stonecell::go {

/// Somebody's try at the problem of a record. It works on a copy, and tells nothing of what lies ahead.
class Attempt
{
public:
    enum class State {
        ToPlay,
        Right,
        Wrong,
        Ended,    ///< The line is over, and the record does not judge it.
        NotKnown, ///< The record lacks the move.
    };

    explicit Attempt(const GameTree &tree);

    Stone solver() const { return m_problem.solver(); }
    State state() const;
    bool hasBegun() const { return !m_turns.isEmpty(); }
    /// The position, with the markup of the last turn.
    Diagram diagram() const;
    /// The comments of the last turn, or else of the start.
    QString comment() const;
    /// The record's answer in the last turn.
    std::optional<Move> reply() const;
    /// Where the last stone was played.
    std::optional<QPoint> lastPoint() const;

    /// An illegal move is refused with the reason, as is any once the line is over.
    Result<void> play(QPoint point);
    void undo();
    void restart() { m_turns.clear(); }

private:
    NodeId current() const { return hasBegun() ? m_turns.last().end : m_problem.start(); }
    Line shownNodes() const;

    GameTree m_tree; ///< with the moves that were tried and that the record lacks
    int m_recordSize;
    Problem m_problem;
    QList<Problem::Turn> m_turns;
};

} // namespace stonecell::go
