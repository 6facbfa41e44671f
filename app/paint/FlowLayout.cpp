#include "app/paint/FlowLayout.h"

#include "app/paint/FlowColumn.h"

namespace stonecell {

QList<Booklet::Sheet> layOutPostSheets(const Page &page, QSizeF paper, const Options &options, Warnings &warnings)
{
    using flow::pt;
    const QRectF body = QRectF(QPointF(), paper) - QMarginsF(72 * pt, 60 * pt, 72 * pt, 68 * pt);
    const PrintedText printed = printedText(page);
    flow::Setting setting{
        {printed.figures, {}, page.language}, body.height(), options.printedCellSize * flow::millimetre};
    for (const auto &[address, image] : page.post->images.asKeyValueRange()) {
        if (const Result<PrintedImage> decoded = PrintedImage::of(image, address))
            setting.images.insert(address, *decoded);
        else
            warnings.add(Tr::tr("%1, so it is left out").arg(decoded.error().message));
    }

    const flow::Measure measure{body.left(), body.width(), setting.serif(10)};
    flow::Column column(setting);
    if (page.post->showsTitle) {
        column.addLines(page.title, measure.with(setting.sans(20, true), Qt::AlignHCenter));
        column.addLines(page.details.join(u"\u00a0· "), measure.with(setting.sans(9.5), Qt::AlignHCenter));
        column.leave(22 * pt);
    }
    column.add(printed.text, measure);

    QList<Booklet::Sheet> sheets = cutIntoSheets(column.slabs(), body.top(), body.bottom(), options.figuresPerPage);
    if (page.post->showsTitle)
        sheets.first().anchors.prepend({{}, page.title, deepestInContents + 1, body.top()});
    for (qsizetype i = 0; i < sheets.size(); ++i) {
        TextBlock number({.text = QString::number(i + 1)}, setting.sans(8), Qt::AlignHCenter);
        sheets[i].lines.append(number.takeLine({0, body.bottom() + 22 * pt}, paper.width()));
    }
    return sheets;
}

} // namespace stonecell
