#include "app/paint/Bitmaps.h"

#include "app/paint/ScenePainter.h"
#include "app/paint/ShapePainter.h"
#include "core/base/Limits.h"
#include "core/page/Picture.h"

#include <QPainter>

namespace stonecell {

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

} // namespace stonecell
