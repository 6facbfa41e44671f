#include "app/post/Typesetter.h"

#include "core/base/Lists.h"

#include <QFontMetrics>
#include <QTextTable>

namespace stonecell::post {

QTextCharFormat Typesetter::sized(double scale, QFont::Weight weight) const
{
    QTextCharFormat format;
    format.setProperty(QTextFormat::FontPixelSize, qRound(scale * em()));
    format.setFontWeight(weight);
    return format;
}

QTextCharFormat Typesetter::faint(double scale) const
{
    QTextCharFormat format = sized(scale);
    format.setForeground(tint(175));
    return format;
}

QColor Typesetter::tint(int alpha) const
{
    QColor color = m_palette.color(QPalette::Active, QPalette::Text);
    color.setAlpha(alpha);
    return color;
}

void Typesetter::startParagraph(double space, Qt::Alignment alignment, const QBrush &background)
{
    QTextBlockFormat format;
    format.setAlignment(alignment);
    format.setTopMargin(std::exchange(m_isAtTop, false) ? 0 : space * em());
    format.setLeftMargin(m_indent);
    format.setTextIndent(-QFontMetrics(font()).horizontalAdvance(m_mark));
    format.setLineHeight(0.25 * em(), QTextBlockFormat::LineDistanceHeight);
    format.setBackground(background);
    if (std::exchange(m_isFresh, false))
        m_cursor.setBlockFormat(format);
    else
        m_cursor.insertBlock(format, {});
    addWords(std::exchange(m_mark, {}), {});
}

void Typesetter::addWords(QString words, const QTextCharFormat &format)
{
    m_cursor.insertText(words.remove(QChar::ObjectReplacementCharacter).replace(u'\n', QChar::LineSeparator), format);
}

void Typesetter::addInlay(const Inlay &inlay, bool isLetter)
{
    QTextCharFormat format = m_text.addInlay(inlay);
    if (isLetter)
        format.setVerticalAlignment(QTextCharFormat::AlignMiddle);
    m_cursor.insertText(QString(QChar::ObjectReplacementCharacter), format);
}

void Typesetter::addRule()
{
    startParagraph(0.8);
    QTextBlockFormat rule;
    rule.setProperty(QTextFormat::BlockTrailingHorizontalRulerWidth, QTextLength(QTextLength::PercentageLength, 100));
    m_cursor.mergeBlockFormat(rule);
}

void Typesetter::addItem(const QString &mark, const std::function<void()> &write)
{
    m_mark = mark + u"\u00a0\u00a0"_s;
    const int step = std::max(2 * em(), QFontMetrics(font()).horizontalAdvance(m_mark));
    m_indent += step;
    write();
    if (!m_mark.isEmpty())
        startParagraph(0);
    m_indent -= step;
}

QTextTable *Typesetter::insertTable(int rows, int columns, QTextTableFormat format)
{
    if (!m_mark.isEmpty())
        startParagraph(0);
    format.setBorder(0);
    format.setBorderCollapse(true);
    format.setCellSpacing(0);
    format.setLeftMargin(m_indent);
    format.setTopMargin(std::exchange(m_isAtTop, false) ? 0 : 0.8 * em());
    QTextTable *table = m_cursor.insertTable(rows, columns, format);
    m_cursor.setPosition(table->lastPosition() + 1);
    m_isFresh = true;
    return table;
}

void Typesetter::addColumns(const QList<int> &widths, const std::function<void(Typesetter &, int)> &write)
{
    const auto fixed = [](int width) { return QTextLength(QTextLength::FixedLength, width); };
    QTextTableFormat format;
    format.setCellPadding(0);
    format.setColumnWidthConstraints(mapped(widths, fixed));
    const QTextTable *table = insertTable(1, int(widths.size()), format);
    for (int column = 0; column < widths.size(); ++column) {
        Typesetter cell(m_text, table->cellAt(0, column).firstCursorPosition(), widths[column], m_palette);
        write(cell, column);
    }
}

void Typesetter::addTable(int rows, int columns, const std::function<void(Typesetter &, int, int)> &write)
{
    if (rows == 0 || columns == 0)
        return;
    QTextTableFormat format;
    format.setAlignment(Qt::AlignHCenter);
    const QTextTable *table = insertTable(rows, columns, format);
    QTextTableCellFormat lined;
    lined.setPadding(0.4 * em());
    lined.setTopPadding(0.25 * em());
    lined.setBottomPadding(0);
    lined.setBottomBorder(1);
    lined.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    for (int row = 0; row < rows; ++row) {
        lined.setBottomBorderBrush(tint(row == 0 ? 150 : 50));
        for (int column = 0; column < columns; ++column) {
            table->cellAt(row, column).setFormat(lined);
            Typesetter cell(m_text, table->cellAt(row, column).firstCursorPosition(), room() / columns - em(),
                            m_palette);
            write(cell, row, column);
        }
    }
}

void Typesetter::addQuote(const std::function<void(Typesetter &)> &write)
{
    QTextTableCellFormat barred;
    barred.setLeftPadding(em());
    barred.setLeftBorder(3);
    barred.setLeftBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    barred.setLeftBorderBrush(tint(70));
    QTextTableCell only = insertTable(1, 1, {})->cellAt(0, 0);
    only.setFormat(barred);
    Typesetter cell(m_text, only.firstCursorPosition(), room() - 2 * em(), m_palette);
    write(cell);
}

} // namespace stonecell::post
