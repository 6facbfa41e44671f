#pragma once

#include "core/go/Position.h"

namespace stonecell::go {

/// One line of a game, from the root through a chosen node to the end, with what is slow to find out about it. When it
/// moves to another node, or to an edited tree, it keeps all that still holds. Places along it are indexes.
///
/// It fills its cache as it is read, so each thread needs a copy of its own.
class Trail
{
public:
    Trail() = default;
    Trail(const GameTree &tree, NodeId node) { follow(tree, node); }

    /// Beyond the node, the trail keeps to the way that it went before, and otherwise takes first children.
    void follow(const GameTree &tree, NodeId node);

    const GameTree &tree() const { return m_tree; }
    const Line &line() const { return m_line; }
    const Node &at(qsizetype index) const { return m_tree.node(m_line[index]); }
    qsizetype last() const { return m_line.size() - 1; }
    /// Of the chosen node.
    qsizetype index() const { return m_index; }

    const QList<qsizetype> &moves() const { return m_moves; }
    /// The nodes with FG.
    const QList<qsizetype> &figureMarks() const { return m_figureMarks; }
    /// The first node that is off the main line; past the end if there is none.
    qsizetype departure() const { return m_departure; }

    /// The index may be one past the end.
    Position positionBefore(qsizetype index) const;
    Position positionAfter(qsizetype index) const { return positionBefore(index + 1); }
    /// Whoever has played through to an index can spare the next to ask for that position, as one figure does the next.
    void keepPositionBefore(qsizetype index, const Position &position) const { m_kept.emplace(index, position); }

private:
    struct Facts
    {
        bool hasMove = false;
        bool startsFigure = false;
    };

    Line lineThrough(const GameTree &tree, NodeId node);
    void survey();

    GameTree m_tree;
    Line m_line;
    qsizetype m_index = 0;
    QList<Facts> m_facts;
    QList<qsizetype> m_moves;
    QList<qsizetype> m_figureMarks;
    qsizetype m_departure = 0;
    mutable QList<Position> m_checkpoints; ///< before evenly spaced nodes, from the root on
    mutable std::optional<std::pair<qsizetype, Position>> m_kept;
};

} // namespace stonecell::go
