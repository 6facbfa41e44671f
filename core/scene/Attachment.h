#pragma once

#include <QString>

#include <memory>

namespace stonecell {

/// An image or a font that a theme brings. It has been checked, and exports embed it.
struct Attachment
{
    QString mimeType;
    QByteArray bytes;

    QString dataUri() const
    {
        return QStringLiteral("data:%1;base64,%2").arg(mimeType, QLatin1String(bytes.toBase64()));
    }
};

/// Like looks share one, so comparing the pointers is enough.
using AttachmentPtr = std::shared_ptr<const Attachment>;

} // namespace stonecell
