#include "app/paint/SheetLayout.h"

#include "app/paint/Compositor.h"

namespace stonecell {

QList<Booklet::Sheet> layOutSheets(const Page &page, QSizeF paper, int figuresPerSheet, int cellMillimetres)
{
    const sheets::PrintOrder order = sheets::printOrderOf(page.blocks);
    constexpr double millimetre = 72 / 25.4 * sheets::point;
    sheets::Compositor layout(paper, page.language, cellMillimetres * millimetre);
    layout.addHeader(page.title, page.details);
    layout.addWords(order.introduction);
    layout.addFigures(order.items, figuresPerSheet);
    if (!order.folded.isEmpty()) {
        layout.newSheet();
        layout.addHeader(order.appendixTitle, {});
        layout.addFigures(order.folded, figuresPerSheet);
    }
    return layout.finish();
}

} // namespace stonecell
