#include "app/paint/Slabs.h"

namespace stonecell {
namespace {

void addInk(Booklet::Sheet &sheet, const Booklet::Sheet &ink, double top)
{
    const QPointF down(0, top);
    for (const Booklet::Board &board : ink.boards)
        sheet.boards.emplaceBack(board).topLeft += down;
    for (const TextBlock::Line &line : ink.lines)
        sheet.lines.emplaceBack(line).topLeft += down;
    for (const Booklet::Tint &tint : ink.tints)
        sheet.tints.emplaceBack(tint).area.translate(down);
    for (const Booklet::Image &image : ink.images)
        sheet.images.emplaceBack(image).area.translate(down);
    for (const Booklet::Hotspot &link : ink.links)
        sheet.links.emplaceBack(link).area.translate(down);
    for (const Booklet::Anchor &anchor : ink.anchors)
        sheet.anchors.emplaceBack(anchor).top += top;
}

} // namespace

void Slab::add(const Slab &other, double top)
{
    addInk(ink, other.ink, top);
    height = std::max(height, top + other.height);
    figures += other.figures;
}

Slab stacked(const Slabs &slabs)
{
    Slab all{.gap = slabs.value(0).gap};
    for (const Slab &slab : slabs)
        all.add(slab, &slab == slabs.constData() ? 0 : all.height + slab.gap);
    return all;
}

Slabs sideBySide(const QList<Slabs> &columns, double tallest)
{
    Slabs rows(1);
    for (const Slabs &column : columns)
        rows.first().add(stacked(column), 0);
    if (rows.first().height <= tallest)
        return rows;
    rows.clear();
    for (const Slabs &column : columns) {
        rows.resize(std::max(rows.size(), column.size()));
        for (qsizetype i = 0; i < column.size(); ++i)
            rows[i].add(column[i], column[i].gap);
    }
    return rows;
}

QList<Booklet::Sheet> cutIntoSheets(const Slabs &slabs, double top, double bottom, int figuresPerSheet)
{
    QList<Booklet::Sheet> sheets(1);
    double y = top;
    int figures = 0;
    const auto turnOver = [&](const Slab &next) {
        if (y == top)
            return;
        sheets.emplaceBack();
        y = top;
        figures = 0;
        if (next.header && next.header->height + next.height < bottom - top) {
            addInk(sheets.last(), next.header->ink, y);
            y += next.header->height;
        }
    };
    for (auto first = slabs.begin(); first != slabs.end();) {
        auto end = first;
        double height = -first->gap;
        int count = 0;
        do {
            height += end->gap + end->height;
            count += end->figures;
            ++end;
        } while (std::prev(end)->keepsWithNext && end != slabs.end() && !end->opensSheet);
        const bool isCrowded = figuresPerSheet > 0 && count > 0 && figures > 0 && figures + count > figuresPerSheet;
        // What is too tall for any sheet starts where it is.
        if (first->opensSheet || isCrowded || (y + first->gap + height > bottom && height <= bottom - top))
            turnOver(*first);
        for (; first != end; ++first) {
            if (y + first->gap + first->height + first->overhang > bottom)
                turnOver(*first);
            y += y == top ? 0 : first->gap;
            addInk(sheets.last(), first->ink, y);
            y += first->height;
            figures += first->figures;
        }
    }
    return sheets;
}

} // namespace stonecell
