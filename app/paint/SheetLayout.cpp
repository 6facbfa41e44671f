// One figure a sheet has its commentary beneath it. Two or three stand at the left, with the commentary beside them.
// Four to six run down two columns, as in most Go books.

#include "app/paint/SheetLayout.h"

#include "app/paint/PrintedBoard.h"

namespace stonecell {
namespace {

constexpr double point = Booklet::unitsPerPoint;
constexpr double margin = 48 * point;
constexpr double gutter = 20 * point;
constexpr double figureGap = 16 * point;
constexpr double captionGap = 4 * point;

Font serif(double points)
{
    return {{u"DejaVu Serif"_s, u"Georgia"_s, u"serif"_s}, points * point};
}

Font sans(double points, bool isBold = false)
{
    return {{u"DejaVu Sans"_s, u"Verdana"_s, u"sans-serif"_s}, points * point, isBold};
}

bool hasCommentary(const QList<Figure> &figures)
{
    return std::ranges::any_of(figures, [](const Figure &figure) { return !figure.commentary.isEmpty(); });
}

bool isProblem(const Figure &figure)
{
    return figure.role == FigureRole::Question || figure.role == FigureRole::Answer;
}

int suitableCount(const QList<Figure> &figures)
{
    if (figures.size() == 1)
        return 1;
    const bool areSmall = std::ranges::all_of(figures, [](const Figure &one) { return one.scene.grid.height() <= 14; });
    if (isProblem(figures.first()))
        return areSmall ? 6 : 4;
    // Two columns take figures with much to say and with nothing to say equally well.
    if (hasCommentary(figures) && figures.size() > 2)
        return 4;
    return areSmall ? 3 : 2;
}

/// Lines of text that stay together, placed from their own top left.
struct Legend
{
    QList<TextBlock::Line> lines;
    double height = 0;

    void add(const QString &text, const Font &font, double width)
    {
        TextBlock block({.text = text}, font, Qt::AlignHCenter);
        const QList<TextBlock::Line> more = block.takeAll({0, height}, width);
        height += double(more.size()) * block.lineHeight();
        lines += more;
    }
};

class SheetLayout
{
public:
    explicit SheetLayout(QSizeF paper) : m_paper(paper), m_body(QRectF(QPointF(), paper) - margins()) {}

    void addHeader(const QString &title, const QStringList &details);
    void addText(const QList<Paragraph> &paragraphs, Qt::Alignment alignment = Qt::AlignLeading);
    void addFigures(const QList<Figure> &figures, int perSheet);
    void newSheet();
    QList<Booklet::Sheet> finish();

private:
    static QMarginsF margins() { return {margin, margin, margin, margin + 6 * point}; }

    double cellSizeFor(const QList<Figure> &figures, QSizeF slot) const;
    void addFigure(const Figure &figure, double cellSize, double boardColumn);
    void addBlock(TextBlock block);
    void place(const Legend &legend, QPointF topLeft);
    void nextColumn();
    double columnWidth() const { return (m_body.width() - (m_columns - 1) * gutter) / m_columns; }
    double columnLeft() const { return m_body.left() + m_column * (columnWidth() + gutter); }

    QSizeF m_paper;
    QRectF m_body;
    QList<Booklet::Sheet> m_sheets{Booklet::Sheet()};
    int m_columns = 1;
    int m_column = 0;
    double m_columnTop = m_body.top();
    double m_y = m_body.top();
    QRectF m_beside; ///< a figure that the text runs around
    int m_figuresInColumn = 0;
};

Legend legendOf(const Figure &figure, double width)
{
    Legend legend;
    legend.add(figure.caption, sans(9, true), width);
    legend.add(figure.notes.join(u"; "), sans(8), width);
    for (const Link &link : figure.links)
        legend.add(link.text, sans(8), width);
    return legend;
}

Legend headingOf(const Figure &figure, double width)
{
    Legend legend;
    if (figure.heading) {
        legend.add(figure.heading->title, sans(11, true), width);
        legend.add(figure.heading->details.join(u"\u00a0· "), sans(8), width);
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
double SheetLayout::cellSizeFor(const QList<Figure> &figures, QSizeF slot) const
{
    constexpr double largest = 24 * point;
    double size = largest;
    for (const Figure &figure : figures) {
        const QSizeF cells = printedSize(figure.scene);
        const double legend = std::min(legendOf(figure, slot.width()).height + headingOf(figure, columnWidth()).height,
                                       slot.height() / 3);
        size = std::min({size, slot.width() / cells.width(), (slot.height() - captionGap - legend) / cells.height()});
    }
    return size;
}

void SheetLayout::addFigures(const QList<Figure> &figures, int perSheet)
{
    if (m_y > m_body.top() + m_body.height() / 4) // A long introduction must not shrink every board.
        newSheet();
    const bool hasWords = hasCommentary(figures);
    m_columns = perSheet > 3 ? 2 : 1;
    m_columnTop = m_y;
    const int rows = (perSheet + m_columns - 1) / m_columns;
    const bool isBeside = hasWords && m_columns == 1 && rows > 1;
    const double rowHeight = (m_body.bottom() - m_y) / rows;
    // Words beneath a board need some of its row.
    const double share = !hasWords || isBeside ? 1 : rows == 1 ? 0.66 : 0.8;
    const QSizeF slot(columnWidth() * (isBeside ? 0.5 : 1), share * rowHeight - figureGap - captionGap);
    const double cellSize = cellSizeFor(figures, slot);
    double widest = 130 * point; // for a caption
    for (const Figure &figure : figures)
        widest = std::max(widest, printedSize(figure.scene).width() * cellSize);

    for (qsizetype i = 0; i < figures.size(); ++i) {
        const Figure &figure = figures[i];
        const bool isRegular = !hasWords || figure.role == FigureRole::Question;
        // Of figures in regular rows, the last few are shared between the columns.
        const bool isBalanced = isRegular && m_column + 1 < m_columns && m_figuresInColumn >= figures.size() - i;
        if (m_sheets.last().boards.size() == perSheet)
            newSheet();
        else if (m_figuresInColumn == rows || isBalanced)
            nextColumn();
        if (isRegular)
            m_y = std::max(m_y, m_columnTop + m_figuresInColumn * rowHeight);
        addFigure(figure, cellSize, isBeside && !figure.commentary.isEmpty() ? widest : columnWidth());
        addText(figure.commentary, isProblem(figure) && !isBeside ? Qt::AlignHCenter : Qt::AlignLeading);
        m_y = std::max(m_y, m_beside.bottom()) + figureGap - (isBeside ? 0 : captionGap);
    }
    m_columns = 1;
}

void SheetLayout::addFigure(const Figure &figure, double cellSize, double boardColumn)
{
    const QSizeF board = printedSize(figure.scene) * cellSize;
    const Legend legend = legendOf(figure, boardColumn);
    const Legend heading = headingOf(figure, columnWidth());
    const bool keepsLegend = heading.height + board.height() + captionGap + legend.height <= m_body.height();
    const double height = board.height() + captionGap + (keepsLegend ? legend.height : 0);
    while (m_y + heading.height + height > m_body.bottom() && m_y > m_body.top())
        nextColumn();
    place(heading, {columnLeft(), m_y});
    m_y += heading.height;

    ++m_figuresInColumn;
    m_sheets.last().boards.append({figure.scene, {columnLeft() + (boardColumn - board.width()) / 2, m_y}, cellSize});
    if (keepsLegend)
        place(legend, {columnLeft(), m_y + board.height() + captionGap});
    if (boardColumn < columnWidth() && keepsLegend) {
        m_beside = {columnLeft(), m_y, boardColumn, height + captionGap};
        return;
    }
    m_y += height + captionGap;
    if (!keepsLegend)
        addText({{figure.caption, figure.notes.join(u"; ")}});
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

QList<Booklet::Sheet> layOutSheets(const Page &page, QSizeF paper, int figuresPerSheet)
{
    QList<Figure> figures;
    QList<Figure> answers;
    for (const Figure &figure : page.figures)
        (figure.role == FigureRole::Answer ? answers : figures).append(figure);

    SheetLayout layout(paper);
    layout.addHeader(page.title, page.details);
    layout.addText(page.introduction);
    layout.addFigures(figures, figuresPerSheet > 0 ? figuresPerSheet : suitableCount(figures));
    if (!answers.isEmpty()) {
        layout.newSheet();
        layout.addHeader(Tr::tr("Answers"), {});
        layout.addFigures(answers, figuresPerSheet > 0 ? figuresPerSheet : suitableCount(answers));
    }
    return layout.finish();
}

} // namespace stonecell
