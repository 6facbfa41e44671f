#include "core/go/Links.h"

#include "core/base/Strings.h"

#include <QRegularExpression>
#include <QUrl>

namespace stonecell::go {

QString linkAddress(const QString &link)
{
    static const QRegularExpression address(u"\\Ahttps?://[^\\s\\p{C}\\[\\]|<>\"/][^\\s\\p{C}\\[\\]|<>\"]*\\z"_s,
                                            QRegularExpression::CaseInsensitiveOption
                                                | QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression wikiName(u"\\A[\\p{L}\\p{N}][\\p{L}\\p{N} _/#.,'()-]*\\z"_s);
    if (address.match(link).hasMatch())
        return QString::fromLatin1(QUrl(link).toEncoded());
    if (wikiName.match(link).hasMatch())
        return u"https://senseis.xmp.net/?"_s + QString::fromLatin1(QUrl::toPercentEncoding(link, "#"));
    return {};
}

} // namespace stonecell::go
