#pragma once

#include "core/go/Figures.h"
#include "core/go/Position.h"
#include "core/text/Diagnostic.h"

namespace stonecell::go {

/// A game with a current node, and every edit that can be made there. It is a plain value: to undo, keep the old one
/// or a TreePatch.
struct Cursor
{
    GameTree tree;
    NodeId node = rootNode;
    bool showsNumbers = true; ///< the figure so far, rather than the bare position

    static Cursor newGame(QSize size);
    /// Where bookmarked() left off, and otherwise at the end of the main line.
    static Cursor resume(GameTree tree);
    /// The tree with a private property that marks the current node, unless resume() would go there anyway.
    GameTree bookmarked() const;

    Position position() const { return Position::at(tree, node); }
    Diagram diagram(const FigureOptions &options = {}) const;

    /// Follows the move if the record has it, and otherwise branches. An illegal move is refused with the reason.
    Result<void> play(const Move &move);

    /// Set-up cannot share a node with a move, so after a move these add a node.
    void setStone(QPoint point, Stone stone);
    void setPlayer(Stone color);

    /// These replace the markup that diagram() shows at the point, whichever node it came from.
    void setMark(QPoint point, Mark mark);
    void setLabel(QPoint point, const QString &text, const LabelStyle &style);

    void setStar(QPoint point, bool isStar);

    /// Removes the uppermost of markup, stone and star point. The last move of a line is taken back altogether.
    void erase(QPoint point);

    void makeMainLine();
    /// Removes the current node and all that follows it.
    void deleteFromHere();
    /// Removes the views that apply here.
    void showWholeBoard();

    /// Some servers store the first move as a handicap of one stone, which leaves every number one too low.
    bool hasFirstMoveAsHandicap() const;
    void numberHandicapStone();

    /// Changes the settings of the current figure.
    void setFigure(const FigureSettings &settings);

    /// The top left stays in place. Refused if anything in the record would fall off the board.
    Result<void> resizeBoard(QSize size);
};

} // namespace stonecell::go
