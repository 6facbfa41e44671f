#pragma once

#include "app/paint/Booklet.h"
#include "app/paint/PrintOrder.h"

namespace stonecell::sheets {

constexpr double point = Booklet::unitsPerPoint;
constexpr double margin = 48 * point;
constexpr double gutter = 20 * point;
constexpr double figureGap = 16 * point;
constexpr double captionGap = 4 * point;

/// Lines of text that stay together, placed from their own top left.
struct Legend
{
    QList<TextBlock::Line> lines;
    double height = 0;

    void add(const QString &text, const Font &font, double width) { add(Paragraph{.text = text}, font, width); }

    void add(const Paragraph &paragraph, const Font &font, double width, Qt::Alignment alignment = Qt::AlignHCenter)
    {
        for (TextBlock block(paragraph, font, alignment); !block.atEnd(); height += block.lineHeight())
            lines.append(block.takeLine({0, height}, width));
    }
};

/// Fills sheets, one column after another.
class Compositor
{
public:
    Compositor(QSizeF paper, const Language &say, double chosenCellSize)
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
    void addText(const QList<Paragraph> &paragraphs, Qt::Alignment alignment = Qt::AlignLeading);
    void addBlock(TextBlock block);
    void place(const Legend &legend, QPointF topLeft);
    void nextColumn();
    double columnWidth() const { return (m_body.width() - (m_columns - 1) * gutter) / m_columns; }
    double columnLeft() const { return m_body.left() + m_column * (columnWidth() + gutter); }

    // In SheetTables.cpp
    Legend tableRowOf(const QStringList &cells, double width, bool isBold) const;
    void addTable(const Table &table);
    void addRow(const Legend &row, double indent);

    // In SheetFigures.cpp
    Legend legendOf(const Figure &figure, double width) const;
    Legend headingOf(const Item &item, double width) const;
    Legend wordsBeneath(const Item &problem, double width) const;
    bool addProblems(const QList<Item> &problems, int perSheet);
    QSizeF slotFor(const QList<Item> &figures, int perSheet) const;
    double cellSizeFor(const QList<Item> &figures, QSizeF slot) const;
    void addInColumns(const QList<Item> &figures, int perSheet, bool isLimit);
    void addFigure(const Item &item, double cellSize, double boardColumn);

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

} // namespace stonecell::sheets
