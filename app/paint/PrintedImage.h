#pragma once

#include "core/page/PostPage.h"

#include <QImage>

class QPainter;

namespace stonecell {

/// An image of a post, decoded. An SVG stays vectors.
class PrintedImage
{
public:
    /// The address is for the message.
    static Result<PrintedImage> of(const PostImage &image, const QString &address);

    /// In the pixels of a web page.
    QSizeF size() const { return m_size; }
    /// Null for an SVG.
    const QImage &pixels() const { return m_pixels; }
    void paint(QPainter &painter, const QRectF &area) const;

private:
    QImage m_pixels;
    QByteArray m_svg;
    QSizeF m_size;
};

} // namespace stonecell
