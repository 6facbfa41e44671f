#include "core/post/PostImages.h"

#include "core/style/Attachments.h"

#include <QRegularExpression>
#include <QUrl>

namespace stonecell {
namespace {

Result<PostImage> imageOfBytes(const QByteArray &bytes)
{
    if (bytes.startsWith("GIF87a") || bytes.startsWith("GIF89a"))
        return PostImage{u"image/gif"_s, bytes};
    if (bytes.startsWith("RIFF") && bytes.mid(8, 4) == "WEBP")
        return PostImage{u"image/webp"_s, bytes};
    const bool mayBeOne = bytes.startsWith("\x89PNG") || bytes.startsWith("\xff\xd8\xff") || bytes.contains("<svg");
    const Result<AttachmentPtr> image = mayBeOne ? readAttachment(bytes) : AttachmentPtr();
    if (!image)
        return failure(image);
    if (!*image || !(*image)->mimeType.startsWith(u"image/"))
        return failure(Tr::tr("it is not in PNG, JPEG, GIF, WebP or SVG"));
    return **image;
}

} // namespace

bool isRemoteImage(const QString &address)
{
    static const QRegularExpression web(uR"((?i)\A(?:https?:)?//)"_s);
    return address.contains(web);
}

QString imageLink(const QString &address)
{
    if (isRemoteImage(address) || address.startsWith(u"data:"))
        return {};
    return QUrl::fromPercentEncoding(address.toUtf8());
}

Result<PostImage> readImage(const QString &address, const LinkScope &scope)
{
    const auto checked = [&address](const QByteArray &bytes) {
        return imageOfBytes(bytes).map_error([&address](const Diagnostic &error) {
            return Diagnostic{Tr::tr("the image %1 cannot be shown: %2").arg(quoted(address), error.message)};
        });
    };
    if (address.startsWith(u"data:")) {
        const QByteArray data = QByteArray::fromPercentEncoding(address.section(u',', 1).toUtf8());
        return checked(address.section(u',', 0, 0).endsWith(u";base64") ? QByteArray::fromBase64(data) : data);
    }
    if (isRemoteImage(address))
        return failure(Tr::tr("the image %1 is on the web, and nothing is fetched").arg(quoted(address)));
    if (address.isEmpty())
        return failure(Tr::tr("this image names no file"));
    return scope.read(imageLink(address)).and_then(checked);
}

} // namespace stonecell
