#include "app/paint/Booklet.h"

#include "app/paint/FlowLayout.h"
#include "app/paint/PdfLinks.h"
#include "app/paint/PrintedBoard.h"
#include "app/paint/SheetLayout.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QUuid>

#include <numeric>

namespace stonecell {

Booklet::Booklet(const Page &page, const Options &options)
    : m_title(page.title), m_languageCode(languageCodeOf(page)), m_paper(sizeOf(options.paper))
{
    const QSizeF paper = m_paper.size(QPageSize::Point) * unitsPerPoint;
    m_sheets = page.post ? layOutPostSheets(page, paper, options, m_warnings)
                         : layOutSheets(page, paper, options.figuresPerPage, options.printedCellSize);
}

bool Booklet::isOnTheWeb(const QString &address)
{
    return address.startsWith(u"http://") || address.startsWith(u"https://") || address.startsWith(u"mailto:");
}

void Booklet::checkGlyphs(Warnings &warnings) const
{
    warnings.adopt(m_warnings, std::identity());
    const auto lacksGlyphs = [](const Sheet &sheet) {
        return std::ranges::any_of(sheet.lines, &TextBlock::Line::lacksGlyphs);
    };
    if (std::ranges::any_of(m_sheets, lacksGlyphs)) {
        warnings.add(Tr::tr("some characters are in no installed font, and print as boxes; Chinese, Japanese and "
                            "Korean are in fonts-noto-cjk, and most other scripts in fonts-noto-core"));
    }
}

bool Booklet::print(QPagedPaintDevice &device, const QList<int> &sheets, const Job &job) const
{
    QPainter painter;
    if (!painter.begin(&device))
        return false;
    for (qsizetype i = 0; i < sheets.size(); ++i) {
        if (!job.advance(i, sheets.size()) || (i > 0 && !device.newPage()))
            return false;
        paint(painter, sheets[i], QSizeF(device.width(), device.height()));
    }
    return painter.end();
}

QList<int> Booklet::allSheets() const
{
    QList<int> sheets(m_sheets.size());
    std::iota(sheets.begin(), sheets.end(), 0);
    return sheets;
}

Result<QByteArray> Booklet::pdf(const Job &job) const
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(m_title);
    writer.setCreator(u"Stonecell"_s);
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0) // It would write a random identifier, and the time again as XMP.
    writer.setDocumentId(QUuid::createUuidV5(QUuid(), m_title));
    writer.setDocumentXmpMetadata("<x:xmpmeta xmlns:x=\"adobe:ns:meta/\"/>");
#endif
    writer.setPageLayout({m_paper, QPageLayout::Portrait, {}});
    if (!print(writer, allSheets(), job))
        return failure(Tr::tr("the PDF could not be made"));
    // Without the time of day, the same input gives the same bytes. Spaces leave every offset in the file true.
    QByteArray bytes = buffer.data();
    for (const char *key : {"\n/CreationDate (", "\n/ModDate ("}) {
        if (const qsizetype date = bytes.indexOf(key); date >= 0)
            std::fill(bytes.begin() + date + 1, bytes.begin() + bytes.indexOf(')', date) + 1, ' ');
    }
    return completedPdf(bytes, m_sheets, m_paper.sizePoints(), m_languageCode);
}

QImage Booklet::picture(int sheet, int height) const
{
    QImage image(m_paper.sizePoints().scaled(height, height, Qt::KeepAspectRatio), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    paint(painter, sheet, image.size());
    painter.end();
    return image;
}

void Booklet::paint(QPainter &painter, int sheet, QSizeF area) const
{
    const QSizeF size = m_paper.size(QPageSize::Point) * unitsPerPoint;
    const double scale = std::min(area.width() / size.width(), area.height() / size.height());
    painter.setTransform(QTransform::fromTranslate((area.width() - scale * size.width()) / 2, 0).scale(scale, scale));
    for (const Tint &tint : m_sheets[sheet].tints)
        painter.fillRect(tint.area, tint.color);
    for (const Image &image : m_sheets[sheet].images)
        image.picture.paint(painter, image.area);
    for (const Board &board : m_sheets[sheet].boards)
        printBoard(painter, board.scene, board.topLeft, board.cellSize);
    painter.setPen(Qt::black);
    for (const TextBlock::Line &line : m_sheets[sheet].lines)
        line.paint(painter);
}

} // namespace stonecell
