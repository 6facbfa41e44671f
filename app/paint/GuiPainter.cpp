#include "app/paint/GuiPainter.h"

#include "app/paint/Booklet.h"
#include "app/paint/Epub.h"
#include "app/paint/Gif.h"
#include "app/paint/ScenePainter.h"

#include <QBuffer>
#include <QPainter>

namespace stonecell {
namespace {

Result<QByteArray> encoded(const QImage &image, const char *format, int quality = -1)
{
    QBuffer buffer;
    if (!image.save(&buffer, format, quality))
        return failure(Tr::tr("the picture could not be encoded as %1").arg(QLatin1String(format)));
    return buffer.data();
}

Result<QByteArray> pngOf(const Figure &figure, const Language &say)
{
    Result<QImage> image = renderPicture(figure, say);
    if (!image)
        return failure(image);
    image->setText(u"Description"_s, figure.description);
    return encoded(*image, "PNG");
}

Result<QByteArray> pdfOf(const Page &page, const Options &options, Warnings &warnings, const Job &job)
{
    const Booklet booklet(page, options);
    booklet.checkGlyphs(warnings);
    return booklet.pdf(job);
}

Result<QByteArray> jpegTileOf(const Scene &scene, int cellSize, QSize size)
{
    constexpr int quality = 100; // Less would smear the lines, and make the seams show.
    QImage image(size, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter(&image).drawImage(-PixelGrid(scene, cellSize).topLeft(scene.grid.topLeft()),
                               ScenePainter(cellSize).render(scene));
    return encoded(image, "JPEG", quality);
}

} // namespace

const Painter &guiPainter()
{
    static constexpr Painter painter{
        .png = pngOf, .gif = gifPicture, .pdf = pdfOf, .epub = epubOf, .jpegTile = jpegTileOf};
    return painter;
}

} // namespace stonecell
