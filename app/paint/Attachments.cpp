#include "app/paint/Attachments.h"

#include <QCache>
#include <QFontDatabase>
#include <QMutex>
#include <QPainter>
#include <QSvgRenderer>

namespace stonecell {
namespace {

QImage decoded(const Attachment &image, QSize size)
{
    if (image.mimeType != u"image/svg+xml") {
        return QImage::fromData(image.bytes)
            .convertToFormat(QImage::Format_ARGB32_Premultiplied)
            .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    QImage result(size, QImage::Format_ARGB32_Premultiplied);
    result.fill(Qt::transparent);
    QPainter painter(&result);
    QSvgRenderer(image.bytes).render(&painter, result.rect());
    return result;
}

} // namespace

QImage stretchedImage(const AttachmentPtr &image, QSize size)
{
    struct Entry
    {
        AttachmentPtr keptAlive; ///< so that no other image can take its address
        QImage image;
    };
    constexpr qsizetype mostBytes = qsizetype(64) << 20;
    thread_local QCache<std::pair<const Attachment *, QSize>, Entry> known(mostBytes);
    if (const Entry *entry = known.object({image.get(), size}))
        return entry->image;
    QImage result = decoded(*image, size);
    known.insert({image.get(), size}, new Entry{image, result}, result.sizeInBytes() + image->bytes.size());
    return result;
}

QString familyOf(const AttachmentPtr &font)
{
    static QMutex mutex;
    static QList<std::pair<QByteArray, QString>> installed;
    const QMutexLocker lock(&mutex);
    for (const auto &[bytes, family] : std::as_const(installed)) {
        if (bytes.isSharedWith(font->bytes) || bytes == font->bytes)
            return family;
    }
    const int id = QFontDatabase::addApplicationFontFromData(font->bytes);
    return installed.emplaceBack(font->bytes, QFontDatabase::applicationFontFamilies(id).value(0)).second;
}

} // namespace stonecell
