#include "core/go/Trail.h"

namespace stonecell::go {
namespace {

constexpr qsizetype checkpointSpacing = 64;

/// A detached node still names its parent, so the parent has to be asked.
bool isChild(const GameTree &tree, NodeId parent, NodeId id)
{
    NodeId child = tree.node(parent).firstChild;
    while (child != noNode && child != id)
        child = tree.node(child).nextSibling;
    return child == id;
}

} // namespace

void Trail::follow(const GameTree &tree, NodeId node)
{
    if (tree.isSameVersion(m_tree)) {
        if (const qsizetype index = m_line.value(m_index, noNode) == node ? m_index : m_line.indexOf(node);
            index >= 0) {
            m_index = index;
            return;
        }
    }
    const Line line = lineThrough(tree, node);
    const qsizetype shared = std::ranges::mismatch(line, std::as_const(m_line)).in1 - line.begin();
    QList<NodeId> edited = tree.differences(m_tree);
    edited.removeIf([&](NodeId id) {
        return id >= std::min(tree.size(), m_tree.size()) || tree.node(id).properties == m_tree.node(id).properties;
    });
    m_tree = tree;
    m_line = line;
    m_kept.reset();

    qsizetype intact = shared;
    m_facts.resize(line.size());
    for (qsizetype i = edited.isEmpty() ? shared : 0; i < line.size(); ++i) {
        if (i >= shared || std::ranges::binary_search(std::as_const(edited), line[i])) {
            m_facts[i] = {hasMove(at(i)), at(i).has(u"FG")};
            intact = std::min(intact, i);
        }
    }
    // Even the first checkpoint depends on the root, which gives the board's size.
    while (!m_checkpoints.isEmpty() && (m_checkpoints.size() - 1) * checkpointSpacing >= intact)
        m_checkpoints.removeLast();
    survey();
}

Line Trail::lineThrough(const GameTree &tree, NodeId node)
{
    const Line &old = m_line;
    Line line = tree.lineTo(node);
    m_index = line.size() - 1;
    if (old.value(m_index, noNode) == node) {
        while (line.size() < old.size() && isChild(tree, line.constLast(), old[line.size()]))
            line.append(old[line.size()]);
    }
    for (NodeId id = tree.node(line.constLast()).firstChild; id != noNode; id = tree.node(id).firstChild)
        line.append(id);
    return line;
}

void Trail::survey()
{
    m_moves.resize(m_facts.size());
    m_figureMarks.clear();
    auto nextMove = m_moves.begin();
    for (qsizetype i = 0; i < m_facts.size(); ++i) {
        if (m_facts.at(i).hasMove)
            *nextMove++ = i;
        if (m_facts.at(i).startsFigure)
            m_figureMarks.append(i);
    }
    m_moves.resize(nextMove - m_moves.begin());
    m_departure = 1;
    while (m_departure <= last() && at(m_departure - 1).firstChild == m_line.at(m_departure))
        ++m_departure;
}

Position Trail::positionBefore(qsizetype index) const
{
    if (m_kept && m_kept->first == index)
        return m_kept->second;
    if (m_checkpoints.isEmpty())
        m_checkpoints.append(Position(BoardSettings::of(m_tree)));
    const qsizetype nearest = std::min(index / checkpointSpacing, m_checkpoints.size() - 1);
    Position position = m_checkpoints.at(nearest);
    for (qsizetype i = nearest * checkpointSpacing; i < index; ++i) {
        position.apply(at(i));
        if (i + 1 == m_checkpoints.size() * checkpointSpacing)
            m_checkpoints.append(position);
    }
    return position;
}

} // namespace stonecell::go
