#include "app/paint/Compositor.h"

#include "app/paint/RegionalFonts.h"

namespace stonecell::sheets {

Font Compositor::serif(double points) const
{
    return withRegionalFont({{u"DejaVu Serif"_s, u"Georgia"_s, u"serif"_s}, points * point}, m_say);
}

Font Compositor::sans(double points, bool isBold) const
{
    return withRegionalFont({{u"DejaVu Sans"_s, u"Verdana"_s, u"sans-serif"_s}, points * point, isBold}, m_say);
}

void Compositor::addHeader(const QString &title, const QStringList &details)
{
    addBlock(TextBlock({.text = title}, sans(15, true), Qt::AlignHCenter));
    addBlock(TextBlock({.text = details.join(u"\u00a0· ")}, sans(9), Qt::AlignHCenter));
    m_y += figureGap;
}

void Compositor::addWords(const Words &words, Qt::Alignment alignment)
{
    for (const auto &block : words) {
        if (const auto *prose = std::get_if<Prose>(&block))
            addText(prose->paragraphs, alignment);
        else
            addTable(std::get<Table>(block));
    }
}

void Compositor::addText(const QList<Paragraph> &paragraphs, Qt::Alignment alignment)
{
    for (const Paragraph &paragraph : paragraphs) {
        addBlock(TextBlock(paragraph, serif(m_columns > 1 ? 8.5 : 9), alignment));
        m_y += 4 * point;
    }
}

void Compositor::addBlock(TextBlock block)
{
    while (!block.atEnd()) {
        if (m_y + block.lineHeight() > m_body.bottom())
            nextColumn();
        const double indent = m_y < m_beside.bottom() ? m_beside.width() + gutter : 0;
        m_sheets.last().lines.append(block.takeLine({columnLeft() + indent, m_y}, columnWidth() - indent));
        m_y += block.lineHeight();
    }
}

void Compositor::place(const Legend &legend, QPointF topLeft)
{
    for (const TextBlock::Line &line : legend.lines)
        m_sheets.last().lines.emplaceBack(line).topLeft += topLeft;
}

void Compositor::nextColumn()
{
    if (++m_column >= m_columns) {
        newSheet();
        return;
    }
    m_y = m_columnTop;
    m_figuresInColumn = 0;
}

void Compositor::newSheet()
{
    m_sheets.emplaceBack();
    m_column = m_figuresInColumn = 0;
    m_y = m_columnTop = m_body.top();
    m_beside = {};
}

QList<Booklet::Sheet> Compositor::finish()
{
    for (qsizetype i = 0; i < m_sheets.size() && m_sheets.size() > 1; ++i) {
        TextBlock number({.text = QString::number(i + 1)}, sans(8), Qt::AlignHCenter);
        m_sheets[i].lines.append(number.takeLine({0, m_body.bottom() + 14 * point}, m_paper.width()));
    }
    return m_sheets;
}

} // namespace stonecell::sheets
