#include "core/go/formats/Latex.h"

#include "core/go/Coordinates.h"

namespace stonecell::go {
namespace {

/// Where a side of the view starts on a side of the board.
int startOn(int side, int length, bool hasFirstEdge, bool hasLastEdge)
{
    if (hasFirstEdge)
        return 0;
    return hasLastEdge ? side - length : (side - length) / 2;
}

} // namespace

Result<SquareBoard> SquareBoard::around(const Diagram &diagram, int largest, const QString &package, Warnings &warnings)
{
    const QRect board = diagram.board();
    if (board.width() == board.height() && board.width() > 1 && board.width() <= largest && !diagram.openEdges)
        return SquareBoard{board.width(), {}, true};

    const QRect view = diagram.view;
    const int longer = std::max(view.width(), view.height());
    if (longer > largest) {
        return failure(Tr::tr("%1 draws at most %2 lines a side, and this diagram has %3 by %4; crop it")
                           .arg(package)
                           .arg(largest)
                           .arg(view.width())
                           .arg(view.height()));
    }
    const Qt::Edges edges = diagram.edges();
    const bool spansWidth = edges.testFlags(Qt::LeftEdge | Qt::RightEdge) && view.width() == longer;
    const bool spansHeight = edges.testFlags(Qt::TopEdge | Qt::BottomEdge) && view.height() == longer;
    const int side = std::clamp(spansWidth || spansHeight ? longer : longer + 2, 2, largest);
    const QPoint corner(startOn(side, view.width(), edges & Qt::LeftEdge, edges & Qt::RightEdge),
                        startOn(side, view.height(), edges & Qt::TopEdge, edges & Qt::BottomEdge));
    if (sidesReached({0, 0, side, side}, {corner, view.size()}) != edges)
        warnings.add(Tr::tr("%1 has only square boards, so not every edge is drawn as it should be").arg(package));
    return SquareBoard{side, corner - view.topLeft()};
}

QString SquareBoard::columnLetter(QPoint point) const
{
    return columnName(column(point) - 1).toLower();
}

} // namespace stonecell::go
