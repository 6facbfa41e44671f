#include "core/go/Selection.h"

namespace stonecell::go {
namespace {

/// Nodes without a move belong to the figure before them, and the first figure starts at the root.
Stretch stretchOfMoves(const Trail &trail, qsizetype first, qsizetype last)
{
    const QList<qsizetype> &moves = trail.moves();
    return {first == 1 ? 0 : moves[first - 1], last < moves.size() ? moves[last] - 1 : trail.last()};
}

/// Cuts the stretch before each node with FG that comes after `begun`.
QList<Stretch> splitAtMarks(const Trail &trail, Stretch whole, qsizetype begun)
{
    QList<Stretch> figures{whole};
    for (const qsizetype mark : trail.figureMarks()) {
        if (mark > begun && mark <= whole.last) {
            figures.last().last = mark - 1;
            figures.emplaceBack(whole).first = mark;
        }
    }
    return figures;
}

QList<Stretch> counted(QList<Stretch> figures)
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

QList<Stretch> ownFigures(const Trail &trail)
{
    // The nodes before the first FG are no figure unless they have a move.
    const qsizetype begun = std::min(trail.moves().value(0, trail.last()), trail.figureMarks().value(0, trail.last()));
    QList<Stretch> figures = counted(splitAtMarks(trail, {0, trail.departure() - 1}, begun));
    if (trail.departure() <= trail.last())
        figures += variationFigures(trail, trail.departure());
    return figures;
}

QList<Stretch> variationFigures(const Trail &trail, qsizetype first)
{
    return splitAtMarks(trail, {.first = first, .last = trail.last(), .isVariation = true}, first);
}

Stretch currentFigure(const Trail &trail)
{
    const QList<Stretch> figures = ownFigures(trail);
    return *std::ranges::lower_bound(figures, trail.index(), {}, &Stretch::last);
}

QList<Stretch> figuresOfLength(const Trail &trail, int moves)
{
    QList<Stretch> figures;
    for (qsizetype first = 1; first == 1 || first <= trail.moves().size(); first += moves)
        figures.emplaceBack(stretchOfMoves(trail, first, first + moves - 1)).isCutToLength = true;
    return counted(figures);
}

Result<Stretch> figureOfMoves(const Trail &trail, int first, int last)
{
    if (first < 1 || first > std::max<qsizetype>(1, trail.moves().size()))
        return noSuchMove(first, trail.moves().size());
    if (last < first)
        return failure(Tr::tr("the moves %1-%2 run backwards").arg(first).arg(last));
    return stretchOfMoves(trail, first, last);
}

Result<Stretch> positionAfter(const Trail &trail, int moves)
{
    const QList<qsizetype> &indexes = trail.moves();
    if (moves > indexes.size())
        return noSuchMove(moves, indexes.size());
    // Handicap stones often have a node of their own.
    return Stretch::positionAt(moves > 0 ? indexes[moves - 1] : std::max<qsizetype>(0, indexes.value(0) - 1));
}

} // namespace stonecell::go
