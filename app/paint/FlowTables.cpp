// The members of Column that set a table.

#include "app/paint/FlowColumn.h"

#include <numeric>

namespace stonecell::flow {

/// Narrow columns get what they need, and the others share the rest.
QList<double> Column::columnWidths(const TextNode &table, const Measure &measure, double padding) const
{
    QList<double> widths(qsizetype(table.children.front().children.size()), 2 * padding);
    for (const TextNode &row : table.children) {
        for (qsizetype i = 0; i < std::min(widths.size(), qsizetype(row.children.size())); ++i) {
            Column trial(m_setting);
            trial.add(row.children[i], measure.with(m_setting.sans(8.5, &row == table.children.data()), Qt::AlignLeft));
            for (const Slab &line : trial.slabs())
                widths[i] = std::max(widths[i], line.width + 2 * padding + pt);
        }
    }
    QList<double> sorted = widths;
    std::ranges::sort(sorted);
    double rest = measure.width;
    double widest = measure.width;
    for (qsizetype i = 0; i < sorted.size(); rest -= sorted[i++]) {
        if (const double share = rest / double(sorted.size() - i); sorted[i] > share) {
            widest = share;
            break;
        }
    }
    for (double &width : widths)
        width = std::min(width, widest);
    return widths;
}

void Column::addTable(const TextNode &node, const Measure &measure)
{
    constexpr double lead = 3 * pt;
    const double padding = std::min(6 * pt, measure.width / double(8 * node.children.front().children.size()));
    const QList<double> widths = columnWidths(node, measure, padding);
    const double whole = std::accumulate(widths.begin(), widths.end(), 0.0);
    const double left = measure.left + (measure.width - whole) / 2;
    clear();
    std::shared_ptr<const Slab> header;
    for (const TextNode &row : node.children) {
        QList<Slabs> cells;
        double x = left;
        for (qsizetype i = 0; i < std::min(widths.size(), qsizetype(row.children.size())); x += widths[i++]) {
            Column cell(m_setting);
            cell.add(row.children[i],
                     {x + padding, widths[i] - 2 * padding, m_setting.sans(8.5, !header), Qt::AlignLeft, 0});
            cells.append(cell.slabs());
        }
        Slabs lines = Slabs{Slab{.height = lead, .keepsWithNext = true}} + sideBySide(cells, m_setting.sheetHeight / 3);
        lines.last().keepsWithNext = true;
        const Booklet::Tint rule{{left, lead, whole, 0.5 * pt}, header ? Qt::lightGray : Qt::darkGray};
        lines.append({.ink = {.tints = {rule}}, .height = lead + 0.5 * pt, .keepsWithNext = !header});
        for (Slab &line : lines) {
            line.header = header;
            append(line);
        }
        if (!header)
            header = std::make_shared<const Slab>(stacked(lines));
    }
    // A short table is not cut at all.
    if (const qsizetype count = 3 * qsizetype(node.children.size()); count <= 24)
        keepTogether(m_slabs.size() - count, m_slabs.size());
    leave(boardGap - 3 * pt);
}

} // namespace stonecell::flow
