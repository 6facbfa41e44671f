#pragma once

#include "core/go/formats/RecordBuilder.h"

// The lines that the sections of a UGF file share, and its [Figure] section: comments, marks and variations.

namespace stonecell::go::ugf {

struct SourceLine
{
    QString text;
    Location location;
};

using Section = QList<SourceLine>;

struct Axes
{
    QRect board;
    bool rowsCountUpward = false;

    /// From a column and a row that count from 0.
    QPoint point(int column, int row) const { return {column, rowsCountUpward ? board.bottom() - row : row}; }
};

struct Entry
{
    Move move;
    bool isSetUp = false;
};

/// "QP,B1,1,0" is the point, the colour, the number of the move, and the time. Number 0 sets up a stone.
Result<Entry> readEntry(const SourceLine &line, const Axes &axes);

/// Adds to a game that is still its main line alone.
void addCommentary(GameTree &game, const Section &section, const Axes &axes, Warnings &warnings);

} // namespace stonecell::go::ugf
