// From a line of play, and perhaps its variations, to the steps of a replay.

#include "core/go/publish/PageParts.h"

#include "core/base/Limits.h"
#include "core/go/Commentary.h"
#include "core/go/Values.h"
#include "core/go/Variations.h"

namespace stonecell::go {
namespace {

/// A step's place in the record.
struct StepNode
{
    NodeId id = noNode;
    int previous = -1;
    int depth = 0; ///< in variations
};

/// Line by line, from the main one. The latest fork comes first, so that few stones change from one line to the next.
Result<QList<StepNode>> stepNodes(const Trail &trail, qsizetype first, qsizetype last, bool hasVariations)
{
    const GameTree &tree = trail.tree();
    QList<StepNode> nodes;
    QList<StepNode> waiting;
    const auto add = [&](const StepNode &node) {
        if (hasVariations && node.previous >= 0 && node.previous == nodes.size() - 1) {
            const QList<NodeId> siblings = tree.children(tree.node(node.id).parent);
            for (auto sibling = siblings.rbegin(); sibling != siblings.rend(); ++sibling) {
                if (*sibling != node.id && !isLeftOut(tree, *sibling))
                    waiting.append({*sibling, node.previous, node.depth + 1});
            }
        }
        nodes.append(node);
    };
    for (qsizetype index = first; index <= last; ++index)
        add({trail.line()[index], int(nodes.size()) - 1});
    while (!waiting.isEmpty()) {
        StepNode node = waiting.takeLast();
        if (node.depth > limits::nesting)
            return failure(
                Tr::tr("the variations nest deeper than the limit of %1; leave out --variations").arg(limits::nesting));
        for (; node.id != noNode; node = {tree.node(node.id).firstChild, int(nodes.size()) - 1, node.depth})
            add(node);
    }
    return nodes;
}

class Replay
{
public:
    Replay(const Trail &trail, qsizetype first, QList<StepNode> nodes, FigureOptions options);

    PagePart part();
    Diagram operator()(int frame) const;

private:
    Diagram draw(const Trail &trail) const;
    Position numbered(Position position) const;
    Step stepOf(const Trail &trail, const Diagram &frame) const;

    GameTree m_tree;
    QList<StepNode> m_nodes;
    FigureOptions m_options;
    int m_numberShift = 0;
    QRect m_view;
};

Replay::Replay(const Trail &trail, qsizetype first, QList<StepNode> nodes, FigureOptions options)
    : m_tree(trail.tree()), m_nodes(std::move(nodes)), m_options(std::move(options))
{
    const Position start = trail.positionAfter(first);
    if (m_options.firstNumber)
        m_numberShift = *m_options.firstNumber - start.moveCount - 1;
    else if (m_options.wrapsNumbers)
        m_numberShift = -start.moveNumber / 100 * 100;
}

Position Replay::numbered(Position position) const
{
    position.moveNumber = m_numberShift + (m_options.firstNumber ? position.moveCount : position.moveNumber);
    return position;
}

Diagram Replay::draw(const Trail &trail) const
{
    Diagram frame = drawFigure(trail, NodeRange::positionAt(trail.index()), m_options).diagram;
    numberMove(frame, trail.at(trail.index()), numbered(trail.positionAfter(trail.index())).moveNumber);
    frame.caption.clear();
    return frame;
}

Step Replay::stepOf(const Trail &trail, const Diagram &frame) const
{
    const Language &say = m_options.language;
    const Node &node = trail.at(trail.index());
    const Position after = numbered(trail.positionAfter(trail.index()));
    const std::optional<QPoint> point = moveOf(node, frame.board()).value_or(Move()).point;
    const bool isHidden = point && m_options.crop.kind != Crop::Kind::AroundStones
                          && (!frame.view.contains(*point) || frame.at(*point).isGap);

    Step step{stepTitle(node, trail.positionBefore(trail.index()), after, isHidden, say), wordsOf(node, {}, say)};
    if (const QString name = readSimpleText(node.value(u"N")).trimmed(); !hasMove(node) && !name.isEmpty()) {
        Node nameless = node;
        nameless.remove(u"N");
        step = {name, wordsOf(nameless, {}, say)};
    }
    step.counts = {after.capturedByBlack, after.capturedByWhite};
    step.number = hasMove(node) ? after.moveNumber : 0;
    step.cell = isHidden ? std::nullopt : point;
    return step;
}

PagePart Replay::part()
{
    PagePart part{.diagram = Diagram(), .frameCount = int(m_nodes.size())};
    Trail trail;
    bool showsCoordinates = false;
    for (const StepNode &node : std::as_const(m_nodes)) {
        trail.follow(m_tree, node.id);
        const Diagram frame = draw(trail);
        showsCoordinates |= node.previous < 0 && frame.showsCoordinates;
        part.steps.emplaceBack(stepOf(trail, frame)).previous = node.previous;
        // An empty board has no stones to crop around, and must not widen the view of the rest.
        if (m_options.crop.kind != Crop::Kind::AroundStones
            || trail.positionAfter(trail.index()).board != Board(frame.board().size(), frame.openEdges))
            m_view |= frame.view;
    }
    part.frame = *this;
    part.diagram = (*this)(int(std::ranges::count(m_nodes, 0, &StepNode::depth)) - 1);
    part.diagram.showsCoordinates = showsCoordinates;
    return part;
}

Diagram Replay::operator()(int frame) const
{
    Diagram diagram = draw(Trail(m_tree, m_nodes[frame].id));
    const QRect own = std::exchange(diagram.view, m_view.isEmpty() ? diagram.board() : m_view);
    if (m_options.crop.kind == Crop::Kind::OwnView && own != diagram.view) {
        QList<QPoint> beyond = diagram.visiblePoints();
        beyond.removeIf([own](QPoint at) { return own.contains(at); });
        diagram.hide(beyond);
    }
    return diagram;
}

} // namespace

Result<PagePart> replayOf(const Trail &trail, const NodeRange &range, const FigureOptions &options, bool hasVariations,
                          Budget &budget)
{
    const qsizetype first = std::max<qsizetype>(0, range.first - 1);
    if (range.last - first >= limits::replaySteps) {
        return failure(Tr::tr("the replay would have %L1 steps, and the limit is %L2; choose fewer moves")
                           .arg(range.last - first + 1)
                           .arg(limits::replaySteps));
    }
    return stepNodes(trail, first, range.last, hasVariations).and_then([&](const QList<StepNode> &nodes) {
        return budget.spendOnBoards(nodes.size(), trail.tree())
            .and_then([&] { return budget.spendOnVariation(hasVariations ? first * nodes.size() : 0); })
            .map([&] { return Replay(trail, first, nodes, options).part(); });
    });
}

} // namespace stonecell::go
