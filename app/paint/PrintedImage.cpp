#include "app/paint/PrintedImage.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>
#include <QSvgRenderer>

namespace stonecell {

Result<PrintedImage> PrintedImage::of(const PostImage &image, const QString &address)
{
    const QByteArray format = image.mimeType.section(u'/', 1).toLatin1();
    PrintedImage printed;
    if (format.startsWith("svg")) {
        const QSvgRenderer renderer(image.bytes);
        printed.m_svg = image.bytes;
        printed.m_size = renderer.isValid() ? renderer.defaultSize() : QSize();
    } else if (QImageReader::supportedImageFormats().contains(format)) {
        QBuffer buffer;
        buffer.setData(image.bytes);
        QImageReader reader(&buffer, format);
        reader.setAutoTransform(true); // Cameras store a picture on its side.
        printed.m_pixels = reader.read();
        printed.m_size = printed.m_pixels.size();
    } else {
        return failure(Tr::tr("the image %1 needs Qt's plug-in for %2, which is in qt6-image-formats-plugins")
                           .arg(quoted(address), QString::fromLatin1(format.toUpper())));
    }
    if (printed.m_size.isEmpty())
        return failure(Tr::tr("the image %1 is damaged, or too large to decode").arg(quoted(address)));
    return printed;
}

void PrintedImage::paint(QPainter &painter, const QRectF &area) const
{
    painter.save();
    painter.setRenderHints(QPainter::SmoothPixmapTransform | QPainter::LosslessImageRendering);
    if (m_svg.isEmpty())
        painter.drawImage(area, m_pixels);
    else
        QSvgRenderer(m_svg).render(&painter, area);
    painter.restore();
}

} // namespace stonecell
