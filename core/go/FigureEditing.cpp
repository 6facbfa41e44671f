#include "core/go/FigureEditing.h"

#include "core/go/Selection.h"

namespace stonecell::go {
namespace {

Line nodesOf(const Trail &trail, const NodeRange &figure)
{
    return trail.line().sliced(figure.first, figure.last - figure.first + 1);
}

/// The first of the indexes that lies within the figure.
std::optional<qsizetype> firstWithin(const QList<qsizetype> &indexes, const NodeRange &figure)
{
    const auto found = std::ranges::lower_bound(indexes, figure.first);
    return found != indexes.end() && *found <= figure.last ? std::optional(*found) : std::nullopt;
}

/// The node that holds the current figure's FG, or that would.
qsizetype settingsIndex(const Trail &trail)
{
    const NodeRange figure = currentFigure(trail);
    return firstWithin(trail.figureMarks(), figure).value_or(figure.first);
}

/// The current figure's nodes up to its first move.
Line openingNodes(const Trail &trail)
{
    NodeRange figure = currentFigure(trail);
    figure.last = firstWithin(trail.moves(), figure).value_or(figure.last);
    return nodesOf(trail, figure);
}

void removeFrom(GameTree &tree, const Line &nodes, QStringView id)
{
    for (const NodeId node : nodes) {
        if (tree.node(node).has(id))
            tree.edit(node).remove(id);
    }
}

void markFigure(Node &node, const FigureSettings &settings)
{
    if (!node.has(u"FG"))
        node.set(u"FG", {QString()});
    settings.writeTo(node);
}

void addBreak(GameTree &tree, const Trail &trail, qsizetype index)
{
    FigureSettings settings = trail.positionBefore(index).figure;
    settings.caption.clear();
    markFigure(tree.edit(trail.line()[index]), settings);
}

/// The nodes of a figure up to its first move.
Line openingOf(const Trail &trail, const NodeRange &figure)
{
    return nodesOf(trail, {figure.first, firstWithin(trail.moves(), figure).value_or(figure.first)});
}

/// Whether the author has given the figure more than its break: a caption, a look, a first number or a crop.
bool isAuthored(const Trail &trail, const NodeRange &figure)
{
    FigureSettings inherited = trail.positionBefore(figure.first).figure;
    inherited.caption.clear();
    return FigureSettings::of(trail.at(figure.first)) != inherited
           || std::ranges::any_of(openingOf(trail, figure), [&trail](NodeId id) {
                  return trail.tree().node(id).has(u"MN") || trail.tree().node(id).has(u"VW");
              });
}

} // namespace

bool canStartFigure(const Cursor &cursor)
{
    const Trail &trail = cursor.trail();
    const qsizetype begun = std::min(trail.moves().value(0, trail.last()), trail.figureMarks().value(0, trail.last()));
    return trail.index() > begun && currentFigure(trail).first != trail.index();
}

void startFigure(Cursor &cursor)
{
    if (canStartFigure(cursor))
        addBreak(cursor.tree, Trail(cursor.trail()), cursor.trail().index());
}

bool canJoinFigure(const Cursor &cursor)
{
    const qsizetype first = currentFigure(cursor.trail()).first;
    return first > 0 && first != cursor.trail().departure();
}

void joinFigure(Cursor &cursor)
{
    if (!canJoinFigure(cursor))
        return;
    const Trail trail = cursor.figureTrail();
    const NodeRange figure = currentFigure(trail);
    removeFrom(cursor.tree, openingOf(trail, figure), u"MN");
    for (const QStringView id : {u"FG", u"SCCAPTION"})
        cursor.tree.edit(trail.line()[figure.first]).remove(id);
    const View before = trail.positionBefore(figure.first).view;
    if (const View own = trail.positionAfter(figure.last).view; own != before)
        cropFigure(cursor, {Crop::Kind::Area, before.bounds | own.bounds});
}

void splitEvery(GameTree &tree, int moves)
{
    const Trail trail(tree, rootNode);
    const QList<NodeRange> wanted = figuresOfLength(trail, moves);
    for (const NodeRange &figure : ownFigures(trail).sliced(1)) {
        if (!std::ranges::binary_search(wanted, figure.first, {}, &NodeRange::first) && !isAuthored(trail, figure))
            tree.edit(trail.line()[figure.first]).remove(u"FG");
    }
    for (const NodeRange &figure : wanted.sliced(1)) {
        if (!trail.at(figure.first).has(u"FG"))
            addBreak(tree, trail, figure.first);
    }
}

FigureSettings figureSettings(const Cursor &cursor)
{
    const Trail &trail = cursor.trail();
    const qsizetype index = settingsIndex(trail);
    FigureSettings settings = trail.positionAfter(index).figure;
    if (!trail.at(index).has(u"FG")) {
        settings.caption.clear();
        settings.showsCaption = true;
    }
    return settings;
}

void setFigureSettings(Cursor &cursor, const FigureSettings &settings)
{
    if (settings == figureSettings(cursor))
        return;
    const NodeId id = cursor.trail().line()[settingsIndex(cursor.trail())];
    markFigure(cursor.tree.edit(id), settings);
}

std::optional<int> firstNumber(const Cursor &cursor)
{
    std::optional<int> number;
    for (const NodeId id : openingNodes(cursor.trail())) {
        if (const Node &node = cursor.tree.node(id); node.has(u"MN"))
            number = node.value(u"MN").toInt();
    }
    return number;
}

void setFirstNumber(Cursor &cursor, std::optional<int> number)
{
    const Line opening = openingNodes(cursor.trail());
    removeFrom(cursor.tree, opening, u"MN");
    if (number)
        cursor.tree.edit(opening.last()).set(u"MN", {QString::number(*number)});
}

void setWrapsNumbers(GameTree &tree, bool wraps)
{
    const QString method = QString::number(int(wraps ? Numbering::FromLastHundred : Numbering::True));
    for (const NodeId id : tree.allNodes()) {
        const Node &node = tree.node(id);
        if (node.has(u"PM") ? node.value(u"PM").toInt() != int(Numbering::None) : id == rootNode)
            tree.edit(id).set(u"PM", {method});
    }
    if (!wraps && tree.root().value(u"PM") == method)
        tree.edit(rootNode).remove(u"PM");
}

void cropFigure(Cursor &cursor, const Crop &crop)
{
    const Trail trail = cursor.figureTrail();
    const NodeRange figure = currentFigure(trail);
    const Diagram diagram = drawFigure(trail, figure, {crop}).diagram;
    const View cropped{diagram.view};
    const QRect board = diagram.board();

    removeFrom(cursor.tree, nodesOf(trail, figure), u"VW");
    if (figure.isVariation || cropped != trail.positionBefore(figure.first).view)
        cursor.tree.edit(trail.line()[figure.first]).set(u"VW", cropped.values(board));

    // VW is inherited, so the next figure of this line has to state the view that it had.
    const NodeId next = trail.at(figure.last).firstChild;
    const View before = trail.positionAfter(figure.last).view;
    if (next != noNode && !cursor.tree.node(next).has(u"VW") && before != cropped)
        cursor.tree.edit(next).set(u"VW", before.values(board));
}

bool hasCroppedVariation(const Cursor &cursor)
{
    const NodeRange figure = currentFigure(cursor.trail());
    return figure.isVariation && std::ranges::any_of(nodesOf(cursor.trail(), figure), [&cursor](NodeId id) {
               return cursor.tree.node(id).has(u"VW");
           });
}

void uncropVariation(Cursor &cursor)
{
    if (hasCroppedVariation(cursor))
        removeFrom(cursor.tree, nodesOf(cursor.trail(), currentFigure(cursor.trail())), u"VW");
}

} // namespace stonecell::go
