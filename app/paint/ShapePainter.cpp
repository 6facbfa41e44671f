#include "app/paint/ShapePainter.h"

#include "core/base/Strings.h"

#include <QCache>
#include <QFontDatabase>
#include <QMutex>
#include <QPainter>
#include <QPainterPath>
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
    QImage result = transparentImage(size);
    QPainter painter(&result);
    QSvgRenderer(image.bytes).render(&painter, result.rect());
    return result;
}

/// Null if it cannot be decoded. Any thread may ask.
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

/// Installs the font for this process, and gives its family; empty if it cannot be read. Any thread may ask.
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

QBrush toBrush(const Fill &fill)
{
    if (fill.kind == Fill::Kind::Solid)
        return toQColor(fill.color);
    QGradient gradient = QRadialGradient(fill.centre, fill.radius);
    if (fill.kind != Fill::Kind::Radial)
        gradient = QLinearGradient({0, 0}, fill.kind == Fill::Kind::Downward ? QPointF(0, 1) : QPointF(1, 0));
    gradient.setCoordinateMode(QGradient::ObjectMode);
    double previous = -1;
    for (const GradientStop &stop : fill.stops) {
        // QGradient keeps one stop a position, whereas two there mean a hard edge.
        previous = std::min(1.0, std::max(stop.at, previous + 1e-6));
        gradient.setColorAt(previous, toQColor(stop.color));
    }
    return gradient;
}

void paintImage(QPainter &painter, const BoxShape &shape)
{
    constexpr QSize largest(2400, 2400); // Paper has far finer pixels than an image needs.
    const QSize size =
        painter.combinedTransform().mapRect(shape.box).size().toSize().boundedTo(largest).expandedTo({1, 1});
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    if (shape.isEllipse || shape.cornerRadius > 0)
        painter.setClipPath(outline(shape, 0), Qt::IntersectClip);
    painter.drawImage(
        shape.box,
        stretchedImage(shape.fill.image, size).transformed(QTransform::fromScale(1, shape.isUpsideDown ? -1 : 1)));
    painter.restore();
}

void paintBox(QPainter &painter, const BoxShape &shape)
{
    // Under an opaque border the fill stops short, or its colour would fringe the border's outer edge.
    const bool hasBorder = shape.border.isVisible();
    const double fillInset = hasBorder && shape.border.color.alpha == 0xff ? shape.border.width / 2 : 0;
    if (shape.fill.hasColor())
        painter.fillPath(outline(shape, fillInset), toBrush(shape.fill));
    if (shape.fill.image)
        paintImage(painter, shape);
    if (hasBorder) {
        QPainterPath ring = outline(shape, 0);
        ring.addPath(outline(shape, shape.border.width));
        painter.fillPath(ring, toQColor(shape.border.color));
    }
}

void paintPolygon(QPainter &painter, const PolygonShape &shape)
{
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    path.addPolygon(shape.points);
    painter.fillPath(path, toQColor(shape.color));
}

/// QFont sizes are whole pixels, so text is set this large and scaled down. As an outline it is also free of hinting
/// and of coloured fringes, and so the same on every desktop.
constexpr int setSize = 256;

QStringList familiesOf(const Font &font)
{
    return font.file ? QStringList{familyOf(font.file)} + font.families : font.families;
}

/// With its anchor on the origin. Loading glyphs is the slowest part of drawing a board, and the same numbers keep
/// coming.
QPainterPath outlineOf(const QString &text, const TextShape &shape)
{
    const Font &font = shape.font;
    constexpr qsizetype mostKept = 4000;
    thread_local QHash<QString, QPainterPath> known;
    if (known.size() > mostKept)
        known.clear();
    QPainterPath &path = known[u"%1 %2 %3 %4\n"_s.arg(font.isBold)
                                   .arg(font.isItalic)
                                   .arg(int(shape.alignment))
                                   .arg(familiesOf(font).join(u','))
                               + text];
    if (path.isEmpty()) {
        const QFont set = toQFont(font, setSize);
        path.setFillRule(Qt::WindingFill);
        path.addText(-QFontMetricsF(set).horizontalAdvance(text) * shape.lead(), 0, set, text);
    }
    return path;
}

void paintText(QPainter &painter, const TextShape &shape, const QString &text)
{
    const double scale = shape.font.size / setSize;
    const QTransform place = QTransform::fromTranslate(shape.anchor.x(), shape.anchor.y()).scale(scale, scale);
    painter.fillPath(place.map(outlineOf(text, shape)), toQColor(shape.color));
}

} // namespace

QColor toQColor(Color color)
{
    return {color.red, color.green, color.blue, color.alpha};
}

QFont toQFont(const Font &font, int pixelSize)
{
    QFont result(familiesOf(font));
    result.setPixelSize(pixelSize);
    result.setBold(font.isBold);
    result.setItalic(font.isItalic);
    result.setHintingPreference(QFont::PreferNoHinting);
    return result;
}

QImage transparentImage(QSize size)
{
    QImage image(size.expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

QImage onWhite(const QImage &picture)
{
    QImage opaque(picture.size(), QImage::Format_RGB32);
    opaque.fill(Qt::white);
    QPainter(&opaque).drawImage(0, 0, picture);
    return opaque;
}

QPainterPath outline(const BoxShape &shape, double inset)
{
    QPainterPath path;
    const QRectF box = shape.box.adjusted(inset, inset, -inset, -inset);
    const double radius = std::max(0.0, shape.cornerRadius - inset);
    if (box.isEmpty())
        return path;
    if (shape.isEllipse)
        path.addEllipse(box);
    else
        path.addRoundedRect(box, radius, radius);
    return path;
}

void paintShape(QPainter &painter, const PixelShape &shape, const QString &text)
{
    painter.setRenderHint(QPainter::Antialiasing);
    std::visit(Overloaded{[&](const BoxShape &box) { paintBox(painter, box); },
                          [&](const PolygonShape &polygon) { paintPolygon(painter, polygon); },
                          [&](const TextShape &setting) { paintText(painter, setting, text); }},
               shape);
}

} // namespace stonecell
