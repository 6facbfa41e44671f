#include "app/go/VariationTitle.h"

#include "core/base/Strings.h"

namespace stonecell::go {

QString variationTitle(const GoDocument &document, NodeId first)
{
    const VariationName name = document.variationNames().value(first);
    if (name.isLeftOut)
        return Tr::tr("Left out");
    return name.number > 0 ? Tr::tr("Dia. %1").arg(name.number) : QString();
}

QString variationTitleAt(const GoDocument &document, NodeId node)
{
    const GameTree &tree = document.cursor().tree;
    if (variationStart(tree, node) == noNode)
        return {};
    while (!document.variationNames().contains(node))
        node = tree.node(node).parent;
    return variationTitle(document, node);
}

} // namespace stonecell::go
