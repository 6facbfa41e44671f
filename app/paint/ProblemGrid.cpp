#include "app/paint/ProblemGrid.h"

#include "app/paint/Booklet.h"

namespace stonecell {
namespace {

constexpr int mostProblemColumns = 4;

int dividedUp(qsizetype count, int divisor)
{
    return int((count + divisor - 1) / divisor);
}

class GridChooser
{
public:
    explicit GridChooser(const ProblemGrid::Request &request) : m_request(request)
    {
        for (int columns = 1; columns <= mostProblemColumns; ++columns) {
            QList<double> &heights = m_wordsHeights.emplaceBack();
            for (qsizetype board = 0; board < request.boards.size(); ++board)
                heights.append(request.wordsHeight(board, columnWidth(columns)));
        }
    }

    /// With the number of columns that gives the largest boards.
    ProblemGrid best(int perSheet) const
    {
        ProblemGrid best = grid(perSheet, 1);
        for (int columns = 2; columns <= std::min(perSheet, mostProblemColumns); ++columns) {
            if (const ProblemGrid other = grid(perSheet, columns); other.usualCellSize > best.usualCellSize)
                best = other;
        }
        return best;
    }

    double tallest(const ProblemGrid &grid) const
    {
        double height = 0;
        for (qsizetype i = 0; i < grid.cellSizes.size(); ++i)
            height = std::max(height, m_request.boards[i].height() * grid.cellSizes[i] + wordsHeight(i, grid.columns));
        return height;
    }

private:
    double wordsHeight(qsizetype board, int columns) const { return m_wordsHeights[columns - 1][board]; }

    double columnWidth(int columns) const
    {
        return (m_request.room.width() - (columns - 1) * m_request.gaps.width()) / columns;
    }

    ProblemGrid grid(int perSheet, int columns) const
    {
        const double gap = m_request.gaps.height();
        ProblemGrid grid{perSheet, columns, columnWidth(columns),
                         (m_request.room.height() + gap) / dividedUp(perSheet, columns)};
        for (qsizetype i = 0; i < m_request.boards.size(); ++i) {
            const QSizeF cells = m_request.boards[i];
            grid.cellSizes.append(std::min(grid.columnWidth / cells.width(),
                                           (grid.rowHeight - gap - wordsHeight(i, columns)) / cells.height()));
        }
        // A few large boards among corners must not shrink them all, unless every stone is to have one size.
        QList<double> sorted = grid.cellSizes;
        std::ranges::sort(sorted);
        grid.usualCellSize = sorted[m_request.chosenCellSize > 0 ? 0 : sorted.size() / 4];
        return grid;
    }

    const ProblemGrid::Request &m_request;
    QList<QList<double>> m_wordsHeights; ///< by the number of columns, and then by board
};

} // namespace

std::optional<ProblemGrid> ProblemGrid::fitting(const Request &request)
{
    constexpr double smallestCell = 7 * Booklet::unitsPerPoint;
    constexpr int fewestPerSheet = 4;
    const GridChooser chooser(request);
    const qsizetype count = request.boards.size();
    const bool isSized = request.chosenCellSize > 0;
    const double wanted = isSized ? request.chosenCellSize : request.readableCellSize;

    int perSheet = request.perSheet;
    if (perSheet == 0 || isSized) {
        perSheet = perSheet > 0 ? perSheet : int(std::min<qsizetype>(count, isSized ? 32 : 12));
        while (perSheet > (isSized ? 1 : fewestPerSheet) && chooser.best(perSheet).usualCellSize < wanted)
            --perSheet;
        // So that the last sheet is as full as the others.
        if (!isSized)
            perSheet = dividedUp(count, dividedUp(count, perSheet));
    }

    ProblemGrid grid = chooser.best(perSheet);
    if (request.perSheet == 0 && !isSized)
        grid.perSheet = dividedUp(perSheet, grid.columns) * grid.columns;
    grid.usualCellSize = std::min(grid.usualCellSize, isSized ? request.chosenCellSize : request.largestCellSize);
    for (double &size : grid.cellSizes)
        size = std::min(size, grid.usualCellSize);
    if (std::ranges::min(grid.cellSizes) < std::min(smallestCell, wanted))
        return std::nullopt;
    grid.rowHeight = std::min(grid.rowHeight, chooser.tallest(grid) + 3 * request.gaps.height());
    return grid;
}

} // namespace stonecell
