#pragma once

#include "core/base/Diagnostic.h"

#include <QStringList>

#include <memory>

namespace stonecell::go {

/// An SGF property. Values keep their escapes, since only the property's type says what a colon means, and an unknown
/// property must be saved as it came. Values.h reads and writes them.
struct Property
{
    QString id;
    QStringList values;

    bool operator==(const Property &) const = default;
};

using NodeId = int;
constexpr NodeId noNode = -1;
constexpr NodeId rootNode = 0;

struct Node
{
    NodeId parent = noNode;
    NodeId firstChild = noNode;
    NodeId nextSibling = noNode;
    QList<Property> properties;

    bool has(QStringView id) const { return !values(id).isEmpty(); }
    const QStringList &values(QStringView id) const;
    /// The first value, or an empty string.
    QString value(QStringView id) const { return values(id).value(0); }

    /// With no values, removes the property.
    void set(QStringView id, const QStringList &newValues);
    void add(QStringView id, const QString &value);
    void remove(QStringView id) { set(id, {}); }

    bool operator==(const Node &) const = default;
};

/// A path down from the root.
using Line = QList<NodeId>;

/// A game of a collection that could not be read.
struct UnreadGame
{
    Diagnostic fault;
    QString text; ///< as SGF had it, to be saved as it came; empty if it was in another notation
};

/// One game with all its variations. The nodes lie in an arena, since servers nest every move and recursion would
/// overflow the stack. A node's id never changes. Copies share the pages that neither has edited, so an edit to a copy
/// costs little however large the record is.
class GameTree
{
public:
    const Node &root() const { return node(rootNode); }
    const Node &node(NodeId id) const { return m_pages.at(id / pageSize).at(id % pageSize); }
    /// Let go of the reference before the tree is copied.
    Node &edit(NodeId id) { return m_pages[id / pageSize][id % pageSize]; }
    int size() const { return int((m_pages.size() - 1) * pageSize + m_pages.last().size()); }

    /// Whether one is a copy of the other, and neither has been edited since.
    bool isSameVersion(const GameTree &other) const { return m_pages.isSharedWith(other.m_pages); }
    /// The nodes that differ, or that only one of the trees has, in ascending order.
    QList<NodeId> differences(const GameTree &other) const;

    /// Adds a last child. Knowing the present last child saves the search for it.
    NodeId addChild(NodeId parent, NodeId lastChild = noNode);
    /// Adds an only child, which takes over the parent's children.
    NodeId insertBelow(NodeId parent);
    /// Cuts the node and all below it out of the tree.
    void detach(NodeId id);
    void makeFirstChild(NodeId id);

    QList<NodeId> children(NodeId id) const;
    /// Not for the root.
    bool hasSiblings(NodeId id) const { return node(node(node(id).parent).firstChild).nextSibling != noNode; }
    Line lineTo(NodeId id) const;
    /// Where following first children leads.
    NodeId lastNodeAfter(NodeId id) const;
    Line mainLine() const { return lineTo(lastNodeAfter(rootNode)); }
    /// Every node that the root leads to, parents first.
    QList<NodeId> allNodes() const;

    /// If it is set, the tree only stands in for that game, so that the others keep their numbers.
    std::shared_ptr<const UnreadGame> unread;

private:
    friend class TreePatch;
    static constexpr int pageSize = 256;

    void append(const Node &node);
    void resize(int count);

    QList<QList<Node>> m_pages{QList<Node>(1)};
};

/// The nodes in which two versions of a tree differ: all that an undo step needs to keep.
class TreePatch
{
public:
    /// The patch that turns `from` into `to`.
    TreePatch(const GameTree &from, const GameTree &to);

    bool isEmpty() const { return m_nodes.isEmpty(); }
    /// Applies the patch, which thereby becomes its own inverse.
    void swapWith(GameTree &tree);

private:
    int m_size;
    QList<std::pair<NodeId, Node>> m_nodes;
};

} // namespace stonecell::go
