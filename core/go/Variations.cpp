#include "core/go/Variations.h"

#include "core/go/Settings.h"

namespace stonecell::go {
namespace {

constexpr QStringView omissionProperty = u"SCOMIT";

} // namespace

NodeId variationStart(const GameTree &tree, NodeId node)
{
    while (node != rootNode && tree.node(tree.node(node).parent).firstChild == node)
        node = tree.node(node).parent;
    return node == rootNode ? noNode : node;
}

bool isLeftOut(const GameTree &tree, NodeId start)
{
    const Node &node = tree.node(start);
    return node.has(omissionProperty) && start != rootNode && tree.node(node.parent).firstChild != start;
}

void setLeftOut(GameTree &tree, NodeId start, bool isOut)
{
    tree.edit(start).set(omissionProperty, isOut ? QStringList{QString()} : QStringList());
}

bool hasOwnCaption(const Node &node)
{
    if (!node.has(u"FG"))
        return false;
    const FigureSettings settings = FigureSettings::of(node);
    return settings.showsCaption && !settings.caption.trimmed().isEmpty();
}

VariationNames variationNames(const GameTree &tree)
{
    struct Waiting
    {
        NodeId start;
        bool isLeftOut;
    };

    VariationNames names;
    int count = 0;
    std::vector<Waiting> waiting{{rootNode, false}};
    while (!waiting.empty()) {
        const Waiting line = waiting.back();
        waiting.pop_back();
        const auto earlier = std::ssize(waiting);
        for (NodeId id = line.start; id != noNode; id = tree.node(id).firstChild) {
            const Node &node = tree.node(id);
            if (line.start != rootNode && (id == line.start || node.has(u"FG")))
                names.insert(id, {line.isLeftOut || hasOwnCaption(node) ? 0 : ++count, line.isLeftOut});
            for (NodeId other = id == line.start ? noNode : node.nextSibling; other != noNode;
                 other = tree.node(other).nextSibling)
                waiting.push_back({other, line.isLeftOut || isLeftOut(tree, other)});
        }
        std::reverse(waiting.begin() + earlier, waiting.end());
    }
    return names;
}

} // namespace stonecell::go
