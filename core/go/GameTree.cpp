#include "core/go/GameTree.h"

namespace stonecell::go {

const QStringList &Node::values(QStringView id) const
{
    static const QStringList none;
    for (const Property &property : properties) {
        if (std::ranges::equal(property.id, id)) // Quicker than a call into Qt, for a letter or two.
            return property.values;
    }
    return none;
}

void Node::set(QStringView id, const QStringList &newValues)
{
    const auto existing = std::ranges::find_if(properties, [id](const Property &one) { return one.id == id; });
    if (existing == properties.end()) {
        if (!newValues.isEmpty())
            properties.append({id.toString(), newValues});
    } else if (newValues.isEmpty()) {
        properties.erase(existing);
    } else {
        existing->values = newValues;
    }
}

void Node::add(QStringView id, const QString &value)
{
    const auto existing = std::ranges::find_if(properties, [id](const Property &one) { return one.id == id; });
    (existing == properties.end() ? properties.emplaceBack(Property{id.toString()}) : *existing).values.append(value);
}

NodeId GameTree::insertBelow(NodeId parent)
{
    const NodeId id = size();
    for (const NodeId child : children(parent))
        edit(child).parent = id;
    const NodeId firstChild = std::exchange(edit(parent).firstChild, id);
    append({.parent = parent, .firstChild = firstChild});
    return id;
}

NodeId GameTree::addChild(NodeId parent, NodeId lastChild)
{
    const NodeId id = size();
    append({.parent = parent});
    NodeId *link = lastChild == noNode ? &edit(parent).firstChild : &edit(lastChild).nextSibling;
    while (*link != noNode)
        link = &edit(*link).nextSibling;
    *link = id;
    return id;
}

void GameTree::detach(NodeId id)
{
    NodeId *link = &edit(node(id).parent).firstChild;
    while (*link != id)
        link = &edit(*link).nextSibling;
    *link = std::exchange(edit(id).nextSibling, noNode);
}

void GameTree::makeFirstChild(NodeId id)
{
    detach(id);
    edit(id).nextSibling = std::exchange(edit(node(id).parent).firstChild, id);
}

QList<NodeId> GameTree::children(NodeId id) const
{
    QList<NodeId> result;
    for (NodeId child = node(id).firstChild; child != noNode; child = node(child).nextSibling)
        result.append(child);
    return result;
}

Line GameTree::lineTo(NodeId id) const
{
    std::vector<NodeId> upwards; // It grows several times faster than a QList.
    for (; id != noNode; id = node(id).parent)
        upwards.push_back(id);
    return {upwards.rbegin(), upwards.rend()};
}

NodeId GameTree::lastNodeAfter(NodeId id) const
{
    while (node(id).firstChild != noNode)
        id = node(id).firstChild;
    return id;
}

QList<NodeId> GameTree::allNodes() const
{
    QList<NodeId> nodes{rootNode};
    for (qsizetype i = 0; i < nodes.size(); ++i) {
        for (NodeId child = node(nodes[i]).firstChild; child != noNode; child = node(child).nextSibling)
            nodes.append(child);
    }
    return nodes;
}

QList<NodeId> GameTree::differences(const GameTree &other) const
{
    const int common = std::min(size(), other.size());
    const int all = std::max(size(), other.size());
    QList<NodeId> ids;
    for (NodeId id = 0; id < all; ++id) {
        if (id < common && m_pages[id / pageSize].isSharedWith(other.m_pages[id / pageSize]))
            id += pageSize - 1;
        else if (id >= common || node(id) != other.node(id))
            ids.append(id);
    }
    return ids;
}

void GameTree::append(const Node &node)
{
    if (m_pages.constLast().size() == pageSize)
        m_pages.emplaceBack();
    m_pages.last().append(node);
}

void GameTree::resize(int count)
{
    while (size() < count)
        append({});
    m_pages.resize((count + pageSize - 1) / pageSize);
    m_pages.last().resize((count - 1) % pageSize + 1);
}

TreePatch::TreePatch(const GameTree &from, const GameTree &to) : m_size(to.size())
{
    for (const NodeId id : from.differences(to))
        m_nodes.append({id, id < m_size ? to.node(id) : Node()});
}

void TreePatch::swapWith(GameTree &tree)
{
    const int size = std::exchange(m_size, tree.size());
    tree.resize(std::max(size, m_size));
    for (auto &[id, node] : m_nodes)
        std::swap(node, tree.edit(id));
    tree.resize(size);
}

} // namespace stonecell::go
