#pragma once

#include <QList>
#include <QSizeF>

#include <functional>
#include <optional>

// The rows and columns in which problems fill a sheet of paper. Lengths are in the sheet's units.

namespace stonecell {

struct ProblemGrid
{
    struct Request
    {
        QList<QSizeF> boards; ///< in cells
        /// The height of the words beneath one of the boards, in a column of this width.
        std::function<double(qsizetype board, double width)> wordsHeight;
        QSizeF room;
        QSizeF gaps;
        int perSheet = 0;            ///< if the user has chosen it
        double chosenCellSize = 0;   ///< likewise
        double largestCellSize = 0;  ///< otherwise
        double readableCellSize = 0; ///< More problems share a sheet for as long as their cells are this large.
    };

    /// Nothing if some board's words leave it too little room, and should run on as in an article.
    static std::optional<ProblemGrid> fitting(const Request &request);

    int perSheet = 1;
    int columns = 1;
    double columnWidth = 0;
    double rowHeight = 0; ///< with the gap
    double usualCellSize = 0;
    QList<double> cellSizes; ///< by board: the usual one, or less if it would not fit
};

} // namespace stonecell
