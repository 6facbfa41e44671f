#include "core/go/TreeLayout.h"

#include "core/go/Position.h"

namespace stonecell::go {

TreeLayout::TreeLayout(const GameTree &tree) : m_places(tree.size()), m_moveCounts(tree.size()), m_nodes(tree.size())
{
    NodeId *nodes = m_nodes.data();
    int *moveCounts = m_moveCounts.data();
    qsizetype count = 0;
    std::vector<int> freeRows; // of each column
    // Later forks are taken first, so that they lie nearer their line and no link has to cross them.
    std::vector<NodeId> waiting{rootNode};
    while (!waiting.empty()) {
        const NodeId first = waiting.back();
        waiting.pop_back();
        const NodeId parent = tree.node(first).parent;
        const QPoint from = parent == noNode ? QPoint(-1, 0) : m_places.at(parent);
        Branch branch{.start = count, .place = {from.x() + 1, 0}, .parentRow = from.y()};
        int moves = parent == noNode ? 0 : moveCounts[parent];
        for (NodeId id = first; id != noNode; id = tree.node(id).firstChild) {
            moves += hasMove(tree.node(id));
            moveCounts[id] = moves;
            nodes[count++] = id;
            if (const NodeId sibling = tree.node(id).nextSibling; sibling != noNode)
                waiting.push_back(sibling);
        }
        branch.length = int(count - branch.start);

        const int end = branch.place.x() + branch.length;
        freeRows.resize(std::max(freeRows.size(), size_t(end)));
        const int row = *std::max_element(freeRows.begin() + branch.place.x(), freeRows.begin() + end);
        std::fill(freeRows.begin() + branch.place.x(), freeRows.begin() + end, row + 1);
        if (parent != noNode) // The link runs down the parent's column.
            freeRows[from.x()] = std::max(freeRows[from.x()], row);
        branch.place.setY(row);
        QPoint *places = m_places.data();
        for (int i = 0; i < branch.length; ++i)
            places[nodes[branch.start + i]] = branch.place + QPoint(i, 0);
        m_branches.append(branch);
        m_size = m_size.expandedTo({end, row + 1});
    }
}

NodeId TreeLayout::nodeAt(QPoint place) const
{
    for (const NodeId id : nodesTouching({place, place})) {
        if (placeOf(id) == place)
            return id;
    }
    return noNode;
}

QList<NodeId> TreeLayout::nodesTouching(QRect area) const
{
    QList<NodeId> nodes;
    for (const Branch &branch : m_branches) {
        const int left = branch.place.x();
        const bool isInRows = branch.place.y() >= area.top() && branch.place.y() <= area.bottom();
        if (isInRows) {
            for (int x = std::max(left, area.left()); x < std::min(left + branch.length, area.right() + 2); ++x)
                nodes.append(m_nodes[branch.start + x - left]);
        } else if (QRect(QPoint(left - 1, branch.parentRow), branch.place).intersects(area)) {
            nodes.append(m_nodes[branch.start]);
        }
    }
    return nodes;
}

} // namespace stonecell::go
