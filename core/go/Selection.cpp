#include "core/go/Selection.h"

namespace stonecell::go {
namespace {

/// Nodes without a move belong to the figure before them, and the first figure starts at the root.
NodeRange rangeOfMoves(const Trail &trail, qsizetype first, qsizetype last)
{
    const QList<qsizetype> &moves = trail.moves();
    return {first == 1 ? 0 : moves[first - 1], last < moves.size() ? moves[last] - 1 : trail.last()};
}

/// Cuts the range before each node with FG that comes after `begun`.
QList<NodeRange> splitAtMarks(const Trail &trail, NodeRange whole, qsizetype begun)
{
    QList<NodeRange> figures{whole};
    for (const qsizetype mark : trail.figureMarks()) {
        if (mark > begun && mark <= whole.last) {
            figures.last().last = mark - 1;
            figures.emplaceBack(whole).first = mark;
        }
    }
    return figures;
}

QList<NodeRange> counted(QList<NodeRange> figures)
{
    for (int i = 0; i < figures.size() && figures.size() > 1; ++i)
        figures[i].number = i + 1;
    return figures;
}

tl::unexpected<Diagnostic> noSuchMove(int move, qsizetype count)
{
    return failure(Tr::tr("there is no move %1: the main line has %2").arg(move).arg(count));
}

} // namespace

QList<NodeRange> ownFigures(const Trail &trail)
{
    // The nodes before the first FG are no figure unless they have a move.
    const qsizetype begun = std::min(trail.moves().value(0, trail.last()), trail.figureMarks().value(0, trail.last()));
    QList<NodeRange> figures = counted(splitAtMarks(trail, {0, trail.departure() - 1}, begun));
    if (trail.departure() <= trail.last())
        figures += variationFigures(trail, trail.departure());
    return figures;
}

QList<NodeRange> variationFigures(const Trail &trail, qsizetype first)
{
    return splitAtMarks(trail, {.first = first, .last = trail.last(), .isVariation = true}, first);
}

NodeRange currentFigure(const Trail &trail)
{
    const QList<NodeRange> figures = ownFigures(trail);
    return *std::ranges::lower_bound(figures, trail.index(), {}, &NodeRange::last);
}

QList<NodeRange> figuresOfLength(const Trail &trail, int moves)
{
    QList<NodeRange> figures;
    for (qsizetype first = 1; first == 1 || first <= trail.moves().size(); first += moves)
        figures.emplaceBack(rangeOfMoves(trail, first, first + moves - 1)).isCutToLength = true;
    return counted(figures);
}

Result<NodeRange> figureOfMoves(const Trail &trail, int first, int last)
{
    if (first < 1 || first > std::max<qsizetype>(1, trail.moves().size()))
        return noSuchMove(first, trail.moves().size());
    if (last < first)
        return failure(Tr::tr("the moves %1-%2 run backwards").arg(first).arg(last));
    return rangeOfMoves(trail, first, last);
}

Result<NodeRange> positionAfter(const Trail &trail, int moves)
{
    const QList<qsizetype> &indexes = trail.moves();
    if (moves > indexes.size())
        return noSuchMove(moves, indexes.size());
    // Handicap stones often have a node of their own.
    return NodeRange::positionAt(moves > 0 ? indexes[moves - 1] : std::max<qsizetype>(0, indexes.value(0) - 1));
}

} // namespace stonecell::go
