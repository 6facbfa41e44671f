#pragma once

#include <QStringList>

namespace stonecell {

/// Figures in rows, each of which is named by its first cell. What follows a line break in a cell is a lesser detail.
struct Table
{
    QStringList header;
    QList<QStringList> rows;
    QString caption;            ///< above it
    QStringList notes;          ///< sentences beneath it
    qsizetype stressedRow = -1; ///< the best one, say

    /// The reader of a web page can choose row n, from 0, to see frame n + 1 of the figure in the same group.
    bool choosesFrames = false;
    qsizetype chosenRow = -1; ///< at first
};

} // namespace stonecell
