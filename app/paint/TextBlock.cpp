#include "app/paint/TextBlock.h"

#include "app/paint/ShapePainter.h"

#include <QGlyphRun>
#include <QPainter>

namespace stonecell {

QTextCharFormat formatOf(const TextRun &run)
{
    QTextCharFormat format;
    if (run.kind == TextRange::Strong)
        format.setFontWeight(QFont::Bold);
    else if (run.kind == TextRange::Emphasis)
        format.setFontItalic(true);
    return format;
}

TextBlock::TextBlock(const Paragraph &paragraph, const Font &font, Qt::Alignment alignment)
{
    QString text;
    QList<QTextLayout::FormatRange> formats;
    for (TextRun run : runsOf(paragraph)) {
        run.text.replace(u'\n', QChar::LineSeparator);
        run.text.removeIf([](QChar character) { return character.category() == QChar::Other_Control; });
        formats.append({int(text.size()), int(run.text.size()), formatOf(run)});
        text += run.text;
    }
    begin(text, formats, font, alignment, paragraph.text.isRightToLeft());
}

TextBlock::TextBlock(const QString &text, const QList<QTextLayout::FormatRange> &formats, const Font &font,
                     Qt::Alignment alignment)
{
    begin(text, formats, font, alignment, text.isRightToLeft());
}

void TextBlock::begin(const QString &text, const QList<QTextLayout::FormatRange> &formats, const Font &font,
                      Qt::Alignment alignment, bool isRightToLeft)
{
    m_lineHeight = 1.42 * font.size;
    m_isAtEnd = text.isEmpty();

    QTextOption option(alignment == Qt::AlignLeading && isRightToLeft ? Qt::AlignRight : alignment);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    option.setTextDirection(isRightToLeft ? Qt::RightToLeft : Qt::LeftToRight);
    m_layout->setText(text);
    m_layout->setFont(toQFont(font, qRound(font.size)));
    m_layout->setTextOption(option);
    m_layout->setFormats(formats);
    m_layout->setCacheEnabled(true);
    if (!m_isAtEnd)
        m_layout->beginLayout();
}

TextBlock::Line TextBlock::takeLine(QPointF topLeft, double width)
{
    QTextLine line = m_layout->createLine();
    line.setLineWidth(width);
    m_isAtEnd = line.textStart() + line.textLength() >= m_layout->text().size();
    // Baselines are evenly spaced, even where a taller font stands in for some script.
    Line taken{m_layout, line.lineNumber(), topLeft + QPointF(0, 0.74 * m_lineHeight - line.ascent())};
    if (m_isAtEnd)
        m_layout->endLayout();
    return taken;
}

void TextBlock::Line::paint(QPainter &painter) const
{
    layout->lineAt(index).draw(&painter, topLeft);
}

bool TextBlock::Line::lacksGlyphs() const
{
    const QTextLine line = layout->lineAt(index);
    // A line break has no glyph either.
    const bool endsInBreak = layout->text().at(line.textStart() + line.textLength() - 1) == QChar::LineSeparator;
    const int length = line.textLength() - (endsInBreak ? 1 : 0);
    return length > 0 && std::ranges::any_of(line.glyphRuns(line.textStart(), length), [](const QGlyphRun &run) {
               return run.glyphIndexes().contains(0);
           });
}

} // namespace stonecell
