#include "core/go/Selection.h"

#include "core/go/Position.h"

namespace stonecell::go {
namespace {

/// Where in the line each move is.
QList<qsizetype> moveIndexes(const GameTree &tree, const Line &line)
{
    QList<qsizetype> indexes;
    for (qsizetype i = 0; i < line.size(); ++i) {
        if (hasMove(tree.node(line[i])))
            indexes.append(i);
    }
    return indexes;
}

/// Nodes without a move belong to the figure before them, and the first figure starts at the root.
Stretch stretchOfMoves(const QList<qsizetype> &moves, qsizetype lineLength, qsizetype first, qsizetype last)
{
    return {first == 1 ? 0 : moves[first - 1], last < moves.size() ? moves[last] - 1 : lineLength - 1};
}

tl::unexpected<Diagnostic> noSuchMove(int move, qsizetype count)
{
    return failure(Tr::tr("there is no move %1: the main line has %2").arg(move).arg(count));
}

} // namespace

int countMoves(const GameTree &tree, const Line &line)
{
    return int(moveIndexes(tree, line).size());
}

QList<Stretch> ownFigures(const GameTree &tree, const Line &line)
{
    QList<Stretch> figures{{0, line.size() - 1}};
    bool hasBegun = false; // The nodes before the first FG are no figure unless they have a move.
    for (qsizetype i = 0; i < line.size(); ++i) {
        const Node &node = tree.node(line[i]);
        if (node.has(u"FG") && hasBegun) {
            figures.last().last = i - 1;
            figures.append({i, line.size() - 1});
        }
        hasBegun = hasBegun || node.has(u"FG") || hasMove(node);
    }
    return figures;
}

QList<Stretch> figuresOfLength(const GameTree &tree, const Line &line, int moves)
{
    const QList<qsizetype> indexes = moveIndexes(tree, line);
    QList<Stretch> figures;
    for (qsizetype first = 1; first == 1 || first <= indexes.size(); first += moves)
        figures.append(stretchOfMoves(indexes, line.size(), first, first + moves - 1));
    return figures;
}

Result<Stretch> figureOfMoves(const GameTree &tree, const Line &line, int first, int last)
{
    const QList<qsizetype> indexes = moveIndexes(tree, line);
    if (first < 1 || first > std::max<qsizetype>(1, indexes.size()))
        return noSuchMove(first, indexes.size());
    if (last < first)
        return failure(Tr::tr("the moves %1-%2 run backwards").arg(first).arg(last));
    return stretchOfMoves(indexes, line.size(), first, last);
}

Result<Stretch> positionAfter(const GameTree &tree, const Line &line, int moves)
{
    const QList<qsizetype> indexes = moveIndexes(tree, line);
    if (moves > indexes.size())
        return noSuchMove(moves, indexes.size());
    qsizetype index = moves > 0 ? indexes[moves - 1] : 0;
    if (moves == 0 && !indexes.isEmpty()) // Handicap stones often have a node of their own.
        index = std::max<qsizetype>(0, indexes.first() - 1);
    return Stretch{index, index, false};
}

Stretch stretchAtEnd(const GameTree &tree, const Line &line, bool isNumbered)
{
    return isNumbered ? ownFigures(tree, line).last() : Stretch{line.size() - 1, line.size() - 1, false};
}

} // namespace stonecell::go
