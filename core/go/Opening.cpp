#include "core/go/Opening.h"

#include "core/go/Problem.h"
#include "core/go/Selection.h"

namespace stonecell::go {

bool isProblem(const GameTree &tree)
{
    const QList<NodeId> nodes = tree.allNodes();
    if (std::ranges::any_of(nodes, [&tree](NodeId id) { return tree.node(id).has(problemStartProperty); }))
        return true;
    bool setsUpWhite = false;
    bool isPosed = false;
    NodeId id = rootNode;
    for (; id != noNode && !hasMove(tree.node(id)); id = tree.node(id).firstChild) {
        setsUpWhite |= tree.node(id).has(u"AW");
        isPosed |= tree.node(id).has(u"PL");
    }
    if (!setsUpWhite || id == noNode)
        return false;
    if (isPosed || tree.hasSiblings(id))
        return true;
    const Problem problem(tree, problemStart(tree));
    return std::ranges::any_of(nodes, [&problem](NodeId one) { return problem.verdictAt(one) != Verdict::None; });
}

NodeId openingNode(const GameTree &tree)
{
    if (isProblem(tree))
        return problemStart(tree);
    constexpr int usualFigure = 50;
    constexpr int longestDiagram = 100;
    const Trail trail(tree, rootNode);
    const bool isWholeGame =
        trail.figureMarks().isEmpty() && trail.moves().size() > (tree.root().has(u"PB") ? usualFigure : longestDiagram);
    return trail.line()[isWholeGame ? trail.moves()[usualFigure - 1] : ownFigures(trail).first().last];
}

} // namespace stonecell::go
