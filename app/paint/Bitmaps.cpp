#include "app/paint/Bitmaps.h"

#include "app/paint/ScenePainter.h"
#include "app/paint/ShapePainter.h"
#include "core/base/Limits.h"
#include "core/page/Picture.h"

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

} // namespace

Result<QImage> renderPicture(const Figure &figure)
{
    const Picture picture = composePicture(figure);
    const QSize size = picture.size;
    QImage image;
    if (std::max(size.width(), size.height()) <= limits::pictureSide)
        image = QImage(size, QImage::Format_ARGB32_Premultiplied);
    if (image.isNull()) {
        return failure(Tr::tr("the picture would be %1 by %2 pixels, and the limit is %3 a side; use smaller cells")
                           .arg(size.width())
                           .arg(size.height())
                           .arg(limits::pictureSide));
    }
    image.fill(Qt::transparent);
    QPainter painter(&image);
    paintShape(painter, picture.backdrop);
    for (const TextLine &line : picture.lines)
        paintShape(painter, line.shape, line.text);
    painter.translate(picture.boardOrigin);
    ScenePainter(figure.scene.cellSize).paintPlacements(painter, figure.scene);
    painter.end();
    return image;
}

Result<QByteArray> pngPicture(const Figure &figure)
{
    Result<QImage> image = renderPicture(figure);
    if (!image)
        return failure(image);
    image->setText(u"Description"_s, figure.description);
    return encoded(*image, "PNG");
}

Result<QByteArray> jpegTile(const Scene &scene, int cellSize, QSize size)
{
    constexpr int quality = 100; // Less would smear the lines, and make the seams show.
    QImage image(size, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter(&image).drawImage(-PixelGrid(scene, cellSize).topLeft(scene.grid.topLeft()),
                               ScenePainter(cellSize).render(scene));
    return encoded(image, "JPEG", quality);
}

} // namespace stonecell
