#pragma once

#include "core/go/GameTree.h"

#include <QRect>

namespace stonecell::go {

/// Places the nodes of a game on a grid: a column for each depth, the main line in row 0, and each variation in the
/// highest row where it crosses no other.
class TreeLayout
{
public:
    explicit TreeLayout(const GameTree &tree = {});

    QSize size() const { return m_size; }
    QPoint placeOf(NodeId id) const { return m_places[id]; }
    /// On the way to the node, with its own.
    int moveCountAt(NodeId id) const { return m_moveCounts[id]; }
    /// noNode if the place is empty.
    NodeId nodeAt(QPoint place) const;
    /// The nodes in the area, and those whose link to their parent passes through it.
    QList<NodeId> nodesTouching(QRect area) const;

private:
    /// A run of first children.
    struct Branch
    {
        qsizetype start = 0; ///< in m_nodes
        int length = 0;
        QPoint place;
        int parentRow = 0;
    };

    QSize m_size{0, 0};
    QList<QPoint> m_places;
    QList<int> m_moveCounts;
    QList<NodeId> m_nodes;
    QList<Branch> m_branches;
};

} // namespace stonecell::go
