#include "app/paint/Compositor.h"

namespace stonecell::sheets {

/// The first column names the row, and is twice as wide as those of the figures.
Legend Compositor::tableRowOf(const QStringList &cells, double width, bool isBold) const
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

void Compositor::addTable(const Table &table)
{
    constexpr double widestColumn = 82 * point;
    const double width = std::min(columnWidth(), double(table.header.size() + 1) * widestColumn);
    const double indent = (columnWidth() - width) / 2;
    const Legend header = tableRowOf(table.header, width, true);
    const auto addLine = [&](const QString &text, const Font &font) {
        Legend line;
        line.add({.text = text}, font, width, Qt::AlignLeading);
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

void Compositor::addRow(const Legend &row, double indent)
{
    if (m_y + row.height > m_body.bottom())
        nextColumn();
    place(row, {columnLeft() + indent, m_y});
    m_y += row.height + captionGap;
}

} // namespace stonecell::sheets
