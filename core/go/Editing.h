#pragma once

#include "core/base/Diagnostic.h"
#include "core/go/Figures.h"

// The edits of a game, as functions of a value.

namespace stonecell::go {

/// A game with a current node, and the edits of moves, stones and markup that can be made there. It is a plain value:
/// to undo, keep the old one or a TreePatch.
class Cursor
{
public:
    explicit Cursor(GameTree game = {}, NodeId at = rootNode) : tree(std::move(game)), node(at) {}

    static Cursor newGame(QSize size);
    /// Where bookmarked() left off, and otherwise at openingNode().
    static Cursor resume(GameTree tree);
    /// The tree with a private property that marks the current node, unless resume() would go there anyway.
    GameTree bookmarked() const;

    /// Through the current node. It is good until the next edit.
    const Trail &trail() const;
    /// The same, but going on by first children: the line whose figures are published.
    Trail figureTrail() const;
    Position position() const { return trail().positionAfter(trail().index()); }
    /// What an editor shows: the figure so far, or the bare position.
    NodeRange range() const;
    Diagram diagram() const { return drawFigure(trail(), range()).diagram; }

    /// Follows the move if the record has it, and otherwise branches. An illegal move is refused with the reason.
    Result<void> play(const Move &move);

    /// Set-up cannot share a node with a move, so after a move these add a node.
    void setStones(const QList<std::pair<QPoint, Stone>> &stones);
    void setStone(QPoint point, Stone stone) { setStones({{point, stone}}); }
    void setPlayer(Stone color);

    /// Removes the markup that diagram() shows at the points, whichever node it came from.
    void clearMarkup(const QList<QPoint> &points);
    /// These replace it.
    void setMark(QPoint point, Mark mark);
    void setLabel(QPoint point, const QString &text, const LabelStyle &style);
    void setTerritory(QPoint point, Stone owner);

    /// Adds the arrow or line, or removes it if it is shown already.
    void toggleConnector(const Connector &connector);
    void setDimmed(QPoint point, bool isDimmed);
    void setStar(QPoint point, bool isStar);

    /// Removes the uppermost of markup, stone and star point. The last move of a line is taken back altogether.
    void erase(QPoint point);

    void makeMainLine();
    /// Moves the current variation one place up or down among its alternatives.
    void shiftVariation(int offset);
    /// Removes the current node and all that follows it.
    void deleteFromHere();
    /// Removes the current variation from where it branches off. The main line is not one.
    void deleteVariation();

    GameTree tree;
    NodeId node = rootNode;
    bool showsNumbers = true;

private:
    mutable Trail m_trail;
};

/// The nearest node at or above this one that is one of several children; noNode if there is none.
NodeId forkAbove(const GameTree &tree, NodeId node);

} // namespace stonecell::go
