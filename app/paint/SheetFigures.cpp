// One figure a sheet has its commentary beneath it. Two or three stand at the left, with the commentary beside them.
// Four to six run down two columns, as in most Go books. Problems and their answers stand in rows.

#include "app/paint/Compositor.h"

#include "app/paint/PrintedBoard.h"
#include "app/paint/ProblemGrid.h"
#include "app/paint/RegionalFonts.h"
#include "core/base/Lists.h"

namespace stonecell::sheets {
namespace {

bool hasCommentary(const QList<Item> &items)
{
    return std::ranges::any_of(items, [](const Item &item) { return !item.words.isEmpty(); });
}

int suitableCount(const QList<Item> &items)
{
    if (items.size() <= 1)
        return 1;
    const bool areSmall =
        std::ranges::all_of(items, [](const Item &one) { return one.figure->scene.grid.height() <= 14; });
    if (items.first().isProblem())
        return areSmall ? 6 : 4;
    // Two columns take figures with much to say and with nothing to say equally well.
    if (hasCommentary(items) && items.size() > 2)
        return 4;
    return areSmall ? 3 : 2;
}

struct Arrangement
{
    Arrangement(int perSheet, bool hasWords)
        : columns(perSheet > 3 ? 2 : 1),
          rows((perSheet + columns - 1) / columns),
          isBeside(hasWords && columns == 1 && rows > 1)
    {}

    int columns;
    int rows;
    bool isBeside; ///< The words stand beside each board.
};

} // namespace

void Compositor::addFigures(const QList<Item> &figures, int perSheet)
{
    if (m_y > m_body.top() + m_body.height() / 4) // A long introduction must not shrink every board.
        newSheet();
    if (addProblems(figures, perSheet))
        return;
    int count = perSheet > 0 ? perSheet : suitableCount(figures);
    // Stones of a chosen size need their room.
    while (count > 1 && cellSizeFor(figures, slotFor(figures, count)) < m_chosenCellSize)
        --count;
    addInColumns(figures, count, perSheet > 0);
}

Legend Compositor::legendOf(const Figure &figure, double width) const
{
    Legend legend;
    legend.add(figure.caption, sans(9, true), width);
    legend.add(figure.notes.join(m_say.semicolon()), sans(8), width);
    for (const Link &link : figure.links)
        legend.add(link.text, sans(8), width);
    return legend;
}

Legend Compositor::headingOf(const Item &item, double width) const
{
    Legend legend;
    if (item.heading) {
        legend.add(item.heading->title, sans(11, true), width);
        legend.add(item.heading->details.join(u"\u00a0· "), sans(8), width);
        legend.height += captionGap;
    }
    return legend;
}

Legend Compositor::wordsBeneath(const Item &problem, double width) const
{
    Legend legend = legendOf(*problem.figure, width);
    for (const auto &block : problem.words) {
        for (const Paragraph &paragraph : std::get<Prose>(block).paragraphs)
            legend.add(paragraph, serif(8.5), width);
    }
    return legend;
}

/// False, with nothing added, unless all are problems with a few words each.
bool Compositor::addProblems(const QList<Item> &problems, int perSheet)
{
    const auto isPlain = [](const Item &item) {
        const auto isProse = [](const auto &block) { return std::holds_alternative<Prose>(block); };
        return item.isProblem() && !item.heading && std::ranges::all_of(item.words, isProse);
    };
    if (problems.isEmpty() || !std::ranges::all_of(problems, isPlain))
        return false;
    const QList<QSizeF> boards = mapped(problems, [](const Item &item) { return printedSize(item.figure->scene); });
    const auto wordsHeight = [&](qsizetype i, double width) {
        return captionGap + wordsBeneath(problems[i], width).height;
    };
    // A reader writes in a question, and only looks at an answer.
    const std::optional<ProblemGrid> grid =
        ProblemGrid::fitting({.boards = boards,
                              .wordsHeight = wordsHeight,
                              .room = {m_body.width(), m_body.bottom() - m_y},
                              .gaps = {gutter, figureGap},
                              .perSheet = perSheet,
                              .chosenCellSize = m_chosenCellSize,
                              .largestCellSize = m_largestProblemCell,
                              .readableCellSize = (problems.first().isFolded ? 12 : 16) * point});
    if (!grid)
        return false;
    m_largestProblemCell = grid->usualCellSize;
    for (qsizetype i = 0; i < problems.size(); ++i) {
        const int slot = int(i % grid->perSheet);
        if (slot == 0 && i > 0)
            newSheet();
        const int row = slot / grid->columns;
        const QPointF at(m_body.left() + (slot % grid->columns) * (grid->columnWidth + gutter),
                         m_y + row * grid->rowHeight);
        const QSizeF board = boards[i] * grid->cellSizes[i];
        m_sheets.last().boards.append({withRegionalFonts(problems[i].figure->scene, m_say),
                                       at + QPointF((grid->columnWidth - board.width()) / 2, 0), grid->cellSizes[i]});
        place(wordsBeneath(problems[i], grid->columnWidth), at + QPointF(0, board.height() + captionGap));
    }
    return true;
}

/// The room for each board and its caption.
QSizeF Compositor::slotFor(const QList<Item> &figures, int perSheet) const
{
    const bool hasWords = hasCommentary(figures);
    const auto [columns, rows, isBeside] = Arrangement(perSheet, hasWords);
    // Words beneath a board need some of its row, but give way to stones of a chosen size.
    const double share = !hasWords || isBeside || (rows == 1 && m_chosenCellSize > 0) ? 1 : rows == 1 ? 0.66 : 0.8;
    return {(m_body.width() - (columns - 1) * gutter) / columns * (isBeside ? 0.5 : 1),
            share * ((m_body.bottom() - m_y) / rows) - figureGap - captionGap};
}

/// One size for all, so that a corner is drawn with the same stones as a whole board.
double Compositor::cellSizeFor(const QList<Item> &figures, QSizeF slot) const
{
    constexpr double largest = 24 * point;
    double size = m_chosenCellSize > 0 ? m_chosenCellSize : largest;
    for (const Item &item : figures) {
        const Figure &figure = *item.figure;
        const QSizeF cells = printedSize(figure.scene);
        const double legend =
            std::min(legendOf(figure, slot.width()).height + headingOf(item, columnWidth()).height, slot.height() / 3);
        size = std::min({size, slot.width() / cells.width(), (slot.height() - captionGap - legend) / cells.height()});
    }
    return size;
}

/// Unless the number is a limit, small figures with commentary, such as cropped variations, use what room is left.
void Compositor::addInColumns(const QList<Item> &figures, int perSheet, bool isLimit)
{
    const bool hasWords = hasCommentary(figures);
    const auto [columns, rows, isBeside] = Arrangement(perSheet, hasWords);
    m_columns = columns;
    m_columnTop = m_y;
    const double rowHeight = (m_body.bottom() - m_y) / rows;
    const double cellSize = cellSizeFor(figures, slotFor(figures, perSheet));
    double widest = 130 * point; // for a caption
    for (const Item &item : figures)
        widest = std::max(widest, printedSize(item.figure->scene).width() * cellSize);

    for (qsizetype i = 0; i < figures.size(); ++i) {
        const Item &item = figures[i];
        const bool isRegular = !hasWords || item.isQuestion;
        // Of figures in regular rows, the last few are shared between the columns.
        const bool isBalanced = isRegular && m_column + 1 < m_columns && m_figuresInColumn >= figures.size() - i;
        const bool isCounted = isLimit || isRegular;
        if (isCounted && m_sheets.last().boards.size() >= perSheet)
            newSheet();
        else if ((isCounted && m_figuresInColumn >= rows) || isBalanced)
            nextColumn();
        if (isRegular)
            m_y = std::max(m_y, m_columnTop + m_figuresInColumn * rowHeight);
        addFigure(item, cellSize, isBeside && !item.words.isEmpty() ? widest : columnWidth());
        addWords(item.words, item.isProblem() && !isBeside ? Qt::AlignHCenter : Qt::AlignLeading);
        m_y = std::max(m_y, m_beside.bottom()) + figureGap - (isBeside ? 0 : captionGap);
    }
    m_columns = 1;
}

void Compositor::addFigure(const Item &item, double cellSize, double boardColumn)
{
    const Figure &figure = *item.figure;
    const QSizeF board = printedSize(figure.scene) * cellSize;
    const Legend legend = legendOf(figure, boardColumn);
    const Legend heading = headingOf(item, columnWidth());
    const bool keepsLegend = heading.height + board.height() + captionGap + legend.height <= m_body.height();
    const double height = board.height() + captionGap + (keepsLegend ? legend.height : 0);
    while (m_y + heading.height + height > m_body.bottom() && m_y > m_body.top())
        nextColumn();
    place(heading, {columnLeft(), m_y});
    m_y += heading.height;

    ++m_figuresInColumn;
    m_sheets.last().boards.append(
        {withRegionalFonts(figure.scene, m_say), {columnLeft() + (boardColumn - board.width()) / 2, m_y}, cellSize});
    if (keepsLegend)
        place(legend, {columnLeft(), m_y + board.height() + captionGap});
    if (boardColumn < columnWidth() && keepsLegend) {
        m_beside = {columnLeft(), m_y, boardColumn, height + captionGap};
        return;
    }
    m_y += height + captionGap;
    if (!keepsLegend)
        addText({{figure.caption, figure.notes.join(m_say.semicolon())}});
}

} // namespace stonecell::sheets
