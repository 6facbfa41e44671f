#pragma once

#include "app/post/PieceText.h"

#include <QTextCursor>

class QTextTable;

namespace stonecell::post {

/// Adds paragraphs, inlays and tables to one column of a piece: the whole of it, or a cell.
class Typesetter
{
public:
    Typesetter(PieceText &text, const QTextCursor &start, int width, const QPalette &palette)
        : m_text(text), m_cursor(start), m_width(width), m_palette(palette)
    {}

    /// What is left beside the indent.
    int room() const { return std::max(40, m_width - m_indent); }
    /// The size of the text, in pixels.
    int em() const { return m_text.defaultFont().pixelSize(); }
    QFont font() const { return m_text.defaultFont(); }
    const QPalette &palette() const { return m_palette; }

    /// For text of so many times the usual size.
    QTextCharFormat sized(double scale, QFont::Weight weight = QFont::Normal) const;
    QTextCharFormat faint(double scale) const;
    /// The text's colour, thinned to lie behind or between words.
    QColor tint(int alpha) const;

    /// The space above it is in ems.
    void startParagraph(double space, Qt::Alignment alignment = Qt::AlignLeading, const QBrush &background = {});
    void addWords(QString words, const QTextCharFormat &format);
    void addInlay(const Inlay &inlay, bool isLetter);
    void addRule();

    /// Indents what `write` adds, with the mark before its first line.
    void addItem(const QString &mark, const std::function<void()> &write);

    /// Columns of these widths, without lines. `write` fills one.
    void addColumns(const QList<int> &widths, const std::function<void(Typesetter &, int column)> &write);
    /// A table with a line beneath each row.
    void addTable(int rows, int columns, const std::function<void(Typesetter &, int row, int column)> &write);
    /// A column with a bar beside it.
    void addQuote(const std::function<void(Typesetter &)> &write);

private:
    QTextTable *insertTable(int rows, int columns, QTextTableFormat format);

    PieceText &m_text;
    QTextCursor m_cursor;
    int m_width;
    const QPalette &m_palette;
    int m_indent = 0;
    QString m_mark;        ///< of an item, until its first paragraph takes it
    bool m_isAtTop = true; ///< The space there is the page's, or the cell's.
    bool m_isFresh = true; ///< The cursor's paragraph is there to be used.
};

} // namespace stonecell::post
