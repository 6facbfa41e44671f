// One figure a sheet has its commentary beneath it. Two or three stand at the left, with the commentary beside them.
// Four to six run down two columns, as in most Go books. Problems and their answers stand in rows.

#include "app/paint/SheetLayout.h"

#include "app/paint/PrintedBoard.h"
#include "app/paint/ProblemGrid.h"
#include "app/paint/RegionalFonts.h"
#include "core/base/Lists.h"

namespace stonecell {
namespace {

constexpr double point = Booklet::unitsPerPoint;
constexpr double margin = 48 * point;
constexpr double gutter = 20 * point;
constexpr double figureGap = 16 * point;
constexpr double captionGap = 4 * point;

using Words = QList<std::variant<Prose, Table>>;

/// A figure with the blocks that stay with it on paper.
struct Item
{
    const Figure *figure = nullptr;
    const Heading *heading = nullptr;
    Words words;
    bool isQuestion = false;
    bool isFolded = false;

    bool isProblem() const { return isQuestion || isFolded; }
};

/// The tree of a page in the order in which it is printed.
struct Flow
{
    Words introduction;
    QList<Item> items;
    QList<Item> folded;
    QString appendixTitle;
    Item next; ///< as far as it is known

    QList<Item> &current() { return next.isFolded ? folded : items; }

    void operator()(const Blocks &blocks)
    {
        for (const Block &block : blocks)
            std::visit(*this, block);
    }

    void operator()(const Heading &heading) { next.heading = &heading; }
    void operator()(const Table &table) { words().emplaceBack(table); }

    void operator()(const Prose &prose)
    {
        if (!prose.paragraphs.isEmpty())
            words().emplaceBack(prose);
    }

    void operator()(const Figure &figure)
    {
        next.figure = &figure;
        const Item complete = std::exchange(next, {.isFolded = next.isFolded});
        current().append(complete);
    }

    void operator()(const Group &group)
    {
        next.isQuestion = group.kind == Group::Kind::Problem;
        (*this)(group.blocks);
    }

    void operator()(const Fold &fold)
    {
        appendixTitle = fold.appendixTitle;
        const bool wasFolded = std::exchange(next.isFolded, true);
        (*this)(fold.blocks);
        next.isFolded = wasFolded;
    }

    Words &words()
    {
        if (!next.heading && !current().isEmpty())
            return current().last().words;
        return next.heading || next.isFolded ? next.words : introduction;
    }
};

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

/// Lines of text that stay together, placed from their own top left.
struct Legend
{
    QList<TextBlock::Line> lines;
    double height = 0;

    void add(const QString &text, const Font &font, double width) { add(Paragraph{.text = text}, font, width); }

    void add(const Paragraph &paragraph, const Font &font, double width)
    {
        for (TextBlock block(paragraph, font, Qt::AlignHCenter); !block.atEnd(); height += block.lineHeight())
            lines.append(block.takeLine({0, height}, width));
    }
};

class SheetLayout
{
public:
    SheetLayout(QSizeF paper, const Language &say, double chosenCellSize)
        : m_say(say), m_paper(paper), m_body(QRectF(QPointF(), paper) - margins()), m_chosenCellSize(chosenCellSize)
    {}

    void addHeader(const QString &title, const QStringList &details);
    void addWords(const Words &words, Qt::Alignment alignment = Qt::AlignLeading);
    /// With 0 to a sheet, as many as suit them.
    void addFigures(const QList<Item> &figures, int perSheet);
    void newSheet();
    QList<Booklet::Sheet> finish();

private:
    static QMarginsF margins() { return {margin, margin, margin, margin + 6 * point}; }

    Font serif(double points) const;
    Font sans(double points, bool isBold = false) const;
    Legend legendOf(const Figure &figure, double width) const;
    Legend headingOf(const Item &item, double width) const;
    Legend tableRowOf(const QStringList &cells, double width, bool isBold) const;
    Legend wordsBeneath(const Item &problem, double width) const;
    bool addProblems(const QList<Item> &problems, int perSheet);
    QSizeF slotFor(const QList<Item> &figures, int perSheet) const;
    void addInColumns(const QList<Item> &figures, int perSheet, bool isLimit);
    double cellSizeFor(const QList<Item> &figures, QSizeF slot) const;
    void addFigure(const Item &item, double cellSize, double boardColumn);
    void addText(const QList<Paragraph> &paragraphs, Qt::Alignment alignment = Qt::AlignLeading);
    void addTable(const Table &table);
    void addRow(const Legend &row, double indent);
    void addBlock(TextBlock block);
    void place(const Legend &legend, QPointF topLeft);
    void nextColumn();
    double columnWidth() const { return (m_body.width() - (m_columns - 1) * gutter) / m_columns; }
    double columnLeft() const { return m_body.left() + m_column * (columnWidth() + gutter); }

    Language m_say;
    QSizeF m_paper;
    QRectF m_body;
    double m_chosenCellSize;
    double m_largestProblemCell = 56 * point;
    QList<Booklet::Sheet> m_sheets{Booklet::Sheet()};
    int m_columns = 1;
    int m_column = 0;
    double m_columnTop = m_body.top();
    double m_y = m_body.top();
    QRectF m_beside; ///< a figure that the text runs around
    int m_figuresInColumn = 0;
};

Font SheetLayout::serif(double points) const
{
    return withRegionalFont({{u"DejaVu Serif"_s, u"Georgia"_s, u"serif"_s}, points * point}, m_say);
}

Font SheetLayout::sans(double points, bool isBold) const
{
    return withRegionalFont({{u"DejaVu Sans"_s, u"Verdana"_s, u"sans-serif"_s}, points * point, isBold}, m_say);
}

Legend SheetLayout::legendOf(const Figure &figure, double width) const
{
    Legend legend;
    legend.add(figure.caption, sans(9, true), width);
    legend.add(figure.notes.join(m_say.semicolon()), sans(8), width);
    for (const Link &link : figure.links)
        legend.add(link.text, sans(8), width);
    return legend;
}

Legend SheetLayout::headingOf(const Item &item, double width) const
{
    Legend legend;
    if (item.heading) {
        legend.add(item.heading->title, sans(11, true), width);
        legend.add(item.heading->details.join(u"\u00a0· "), sans(8), width);
        legend.height += captionGap;
    }
    return legend;
}

void SheetLayout::addHeader(const QString &title, const QStringList &details)
{
    addBlock(TextBlock({.text = title}, sans(15, true), Qt::AlignHCenter));
    addBlock(TextBlock({.text = details.join(u"\u00a0· ")}, sans(9), Qt::AlignHCenter));
    m_y += figureGap;
}

void SheetLayout::addWords(const Words &words, Qt::Alignment alignment)
{
    for (const auto &block : words) {
        if (const auto *prose = std::get_if<Prose>(&block)) {
            addText(prose->paragraphs, alignment);
            continue;
        }
        addTable(std::get<Table>(block));
    }
}

/// The first column names the row, and is twice as wide as those of the figures.
Legend SheetLayout::tableRowOf(const QStringList &cells, double width, bool isBold) const
{
    const double unit = width / double(cells.size() + 1);
    Legend row;
    for (qsizetype column = 0; column < cells.size(); ++column) {
        const Qt::Alignment alignment = column == 0 ? Qt::AlignLeading : Qt::AlignTrailing;
        QPointF at(column == 0 ? 0 : double(column + 1) * unit, 0);
        for (const QString &text : cells[column].split(u'\n')) {
            TextBlock block({.text = text}, at.y() == 0 ? sans(8.5, isBold) : sans(7), alignment);
            for (; !block.atEnd(); at.ry() += block.lineHeight())
                row.lines.append(block.takeLine(at, column == 0 ? 2 * unit : unit));
        }
        row.height = std::max(row.height, at.y());
    }
    return row;
}

void SheetLayout::addTable(const Table &table)
{
    constexpr double widestColumn = 82 * point;
    const double width = std::min(columnWidth(), double(table.header.size() + 1) * widestColumn);
    const double indent = (columnWidth() - width) / 2;
    const Legend header = tableRowOf(table.header, width, true);
    const auto addLine = [&](const QString &text, const Font &font) {
        Legend line;
        for (TextBlock block({.text = text}, font); !block.atEnd(); line.height += block.lineHeight())
            line.lines.append(block.takeLine({0, line.height}, width));
        addRow(line, indent);
    };
    m_y = std::max(m_y, m_beside.bottom()) + 2 * captionGap;
    addLine(table.caption, sans(10, true));
    addRow(header, indent);
    for (qsizetype i = 0; i < table.rows.size(); ++i) {
        const Legend row = tableRowOf(table.rows[i], width, i == table.stressedRow);
        if (m_y + row.height > m_body.bottom()) {
            nextColumn();
            addRow(header, indent);
        }
        addRow(row, indent);
    }
    m_y += captionGap;
    for (const QString &note : table.notes)
        addLine(note, sans(8));
}

void SheetLayout::addRow(const Legend &row, double indent)
{
    if (m_y + row.height > m_body.bottom())
        nextColumn();
    place(row, {columnLeft() + indent, m_y});
    m_y += row.height + captionGap;
}

void SheetLayout::addText(const QList<Paragraph> &paragraphs, Qt::Alignment alignment)
{
    for (const Paragraph &paragraph : paragraphs) {
        addBlock(TextBlock(paragraph, serif(m_columns > 1 ? 8.5 : 9), alignment));
        m_y += 4 * point;
    }
}

void SheetLayout::addBlock(TextBlock block)
{
    while (!block.atEnd()) {
        if (m_y + block.lineHeight() > m_body.bottom())
            nextColumn();
        const double indent = m_y < m_beside.bottom() ? m_beside.width() + gutter : 0;
        m_sheets.last().lines.append(block.takeLine({columnLeft() + indent, m_y}, columnWidth() - indent));
        m_y += block.lineHeight();
    }
}

/// One size for all, so that a corner is drawn with the same stones as a whole board.
double SheetLayout::cellSizeFor(const QList<Item> &figures, QSizeF slot) const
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

void SheetLayout::addFigures(const QList<Item> &figures, int perSheet)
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

Legend SheetLayout::wordsBeneath(const Item &problem, double width) const
{
    Legend legend = legendOf(*problem.figure, width);
    for (const auto &block : problem.words) {
        for (const Paragraph &paragraph : std::get<Prose>(block).paragraphs)
            legend.add(paragraph, serif(8.5), width);
    }
    return legend;
}

/// False, with nothing added, unless all are problems with a few words each.
bool SheetLayout::addProblems(const QList<Item> &problems, int perSheet)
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
QSizeF SheetLayout::slotFor(const QList<Item> &figures, int perSheet) const
{
    const bool hasWords = hasCommentary(figures);
    const auto [columns, rows, isBeside] = Arrangement(perSheet, hasWords);
    // Words beneath a board need some of its row, but give way to stones of a chosen size.
    const double share = !hasWords || isBeside || (rows == 1 && m_chosenCellSize > 0) ? 1 : rows == 1 ? 0.66 : 0.8;
    return {(m_body.width() - (columns - 1) * gutter) / columns * (isBeside ? 0.5 : 1),
            share * ((m_body.bottom() - m_y) / rows) - figureGap - captionGap};
}

/// Unless the number is a limit, small figures with commentary, such as cropped variations, use what room is left.
void SheetLayout::addInColumns(const QList<Item> &figures, int perSheet, bool isLimit)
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

void SheetLayout::addFigure(const Item &item, double cellSize, double boardColumn)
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

void SheetLayout::place(const Legend &legend, QPointF topLeft)
{
    for (const TextBlock::Line &line : legend.lines)
        m_sheets.last().lines.emplaceBack(line).topLeft += topLeft;
}

void SheetLayout::nextColumn()
{
    if (++m_column >= m_columns) {
        newSheet();
        return;
    }
    m_y = m_columnTop;
    m_figuresInColumn = 0;
}

void SheetLayout::newSheet()
{
    m_sheets.emplaceBack();
    m_column = m_figuresInColumn = 0;
    m_y = m_columnTop = m_body.top();
    m_beside = {};
}

QList<Booklet::Sheet> SheetLayout::finish()
{
    for (qsizetype i = 0; i < m_sheets.size() && m_sheets.size() > 1; ++i) {
        TextBlock number({.text = QString::number(i + 1)}, sans(8), Qt::AlignHCenter);
        m_sheets[i].lines.append(number.takeLine({0, m_body.bottom() + 14 * point}, m_paper.width()));
    }
    return m_sheets;
}

} // namespace

QList<Booklet::Sheet> layOutSheets(const Page &page, QSizeF paper, int figuresPerSheet, int cellMillimetres)
{
    Flow flow;
    flow(page.blocks);
    constexpr double millimetre = 72 / 25.4 * point;
    SheetLayout layout(paper, page.language, cellMillimetres * millimetre);
    layout.addHeader(page.title, page.details);
    layout.addWords(flow.introduction);
    layout.addFigures(flow.items, figuresPerSheet);
    if (!flow.folded.isEmpty()) {
        layout.newSheet();
        layout.addHeader(flow.appendixTitle, {});
        layout.addFigures(flow.folded, figuresPerSheet);
    }
    return layout.finish();
}

} // namespace stonecell
