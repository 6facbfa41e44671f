#pragma once

#include "core/base/Diagnostic.h"
#include "core/go/Position.h"

namespace stonecell::go {

/// On a new line, if the node has a comment already.
void appendComment(Node &node, const QString &text);

Result<void> checkOnBoard(QRect board, QPoint point, Location location);

/// Builds a game without variations, for the readers of server formats.
class RecordBuilder
{
public:
    /// A builder with an empty board, if the text is a size that a board can have.
    static Result<RecordBuilder> withSize(const QString &size, Location location);

    QRect board() const { return m_board; }
    int moveCount() const { return m_tree.size() - 1; }

    /// Sets a property of the root, unless the text is empty.
    void setInfo(QStringView id, const QString &text);
    /// Takes "name (3d)" or "name 3d", where the rank may be missing.
    void setPlayer(Stone color, const QString &nameAndRank);
    /// Takes the first year, month and day that the text has, however they are separated.
    void setDate(const QString &text);
    /// Places the stones that the format only implies.
    Result<void> setHandicap(int stones, Location location);

    Result<void> addStone(Stone color, QPoint point, Location location);
    Result<void> addMove(const Move &move, Location location);
    /// Adds to the comment on a move, or on the last one if there are fewer. Move 0 is the start.
    void addComment(int move, const QString &text);

    /// Warns if the header promised more moves than came.
    GameTree finish(int promisedMoves, Location end, Warnings &warnings) const;

private:
    GameTree m_tree;
    QRect m_board;
};

} // namespace stonecell::go
