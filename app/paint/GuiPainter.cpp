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

class GuiPainter final : public Painter
{
public:
    Result<QByteArray> png(const Figure &figure, const Language &say) const override
    {
        Result<QImage> image = renderPicture(figure, say);
        if (!image)
            return failure(image);
        image->setText(u"Description"_s, figure.description);
        return encoded(*image, "PNG");
    }

    Result<QByteArray> gif(const Loop &loop, const Language &say, const Job &job) const override
    {
        return gifPicture(loop, say, job);
    }

    Result<QByteArray> pdf(const Page &page, const Options &options, Warnings &warnings, const Job &job) const override
    {
        const Booklet booklet(page, options);
        booklet.checkGlyphs(warnings);
        return booklet.pdf(job);
    }

    Result<QByteArray> epub(const Page &page) const override { return epubOf(page); }

    Result<QByteArray> jpegTile(const Scene &scene, int cellSize, QSize size) const override
    {
        constexpr int quality = 100; // Less would smear the lines, and make the seams show.
        QImage image(size, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter(&image).drawImage(-PixelGrid(scene, cellSize).topLeft(scene.grid.topLeft()),
                                   ScenePainter(cellSize).render(scene));
        return encoded(image, "JPEG", quality);
    }
};

} // namespace

const Painter &guiPainter()
{
    static const GuiPainter painter;
    return painter;
}

} // namespace stonecell
