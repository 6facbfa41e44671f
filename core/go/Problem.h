#pragma once

#include "core/go/Verdict.h"

#include <QHash>

// A record as a problem: where it starts, whose it is, and which of its lines are right.

namespace stonecell::go {

/// The private property with which an author says that the problem is the position after this node.
constexpr QStringView problemStartProperty = u"SCPROBLEM";

/// Where the author says, or else where the verdicts imply, or else at the position that the record sets up.
NodeId problemStart(const GameTree &tree);

class Problem
{
public:
    /// One move of the solver's, with the record's answer to it.
    struct Turn
    {
        QPoint point;
        NodeId move = noNode;
        NodeId end = noNode; ///< the reply or else the move, or the last of the nodes without a move that follow
    };

    Problem(const GameTree &tree, NodeId start);

    NodeId start() const { return m_start; }
    Stone solver() const { return m_solver; }
    /// The moves that the record has for the solver, from the start or from the end of a turn. With none, the line is
    /// over.
    QList<Turn> turnsAfter(NodeId id) const;
    /// Of the line that leads to this node. Beside a line that is marked right, one that is not marked is wrong.
    Verdict verdictAt(NodeId id) const { return m_verdicts.value(id); }

private:
    void judge(const QList<NodeId> &nodes);
    void findPositions(const QList<NodeId> &nodes);
    NodeId replyTo(NodeId move) const;

    GameTree m_tree;
    NodeId m_start;
    Stone m_solver;
    QList<Verdict> m_verdicts;  ///< by node
    QList<bool> m_leadsToRight; ///< likewise
    /// Likewise: the first node that the same moves lead to, since some records repeat each line from the start.
    QList<NodeId> m_positions;
    QHash<NodeId, QList<NodeId>> m_moves; ///< the solver's, by the position
};

} // namespace stonecell::go
