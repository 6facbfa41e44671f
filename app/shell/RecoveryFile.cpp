#include "app/shell/RecoveryFile.h"

#include "core/catalog/Catalog.h"
#include "core/io/Files.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>

namespace stonecell {
namespace {

constexpr int version = 1;

QString digestOf(const QByteArray &bytes)
{
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex());
}

} // namespace

Result<QByteArray> recoveryBytes(const Content &content, const Origin &origin)
{
    const Format &format = content.nativeFormat();
    const QJsonObject header{{u"stonecellRecovery"_s, version}, {u"name"_s, origin.name},
                             {u"format"_s, format.name},        {u"path"_s, origin.path},
                             {u"fileFormat"_s, origin.format},  {u"fileSha256"_s, digestOf(origin.bytes)}};
    Warnings none;
    return format.write(content, {}, none, {}).map([&header](const QByteArray &bytes) -> QByteArray {
        return QJsonDocument(header).toJson(QJsonDocument::Compact) + '\n' + bytes;
    });
}

Result<Recovered> readRecovery(const QByteArray &bytes, const Job &job)
{
    const qsizetype headerLength = bytes.indexOf('\n') + 1;
    const QJsonObject header = QJsonDocument::fromJson(bytes.first(headerLength)).object();
    if (header[u"stonecellRecovery"] != version)
        return failure(Tr::tr("this is not a recovery file that this release can read"));

    Origin origin{header[u"name"].toString(), header[u"path"].toString(), header[u"fileFormat"].toString(), u"UTF-8"_s};
    Warnings saidBefore;
    if (QFileInfo(origin.path).isFile()) {
        if (const QByteArray file = readFile(origin.path).value_or(QByteArray());
            digestOf(file) == header[u"fileSha256"].toString()) {
            origin.bytes = file;
            origin.isWhole = readContent(file, {}, saidBefore, job).value_or(Reading()).isWhole;
        }
    }
    return readContent(bytes.sliced(headerLength),
                       {{u"from"_s, header[u"format"].toString()}, {u"encoding"_s, origin.encoding}}, saidBefore, job)
        .map([&origin](const Reading &reading) { return Recovered{reading.content, origin}; });
}

QString recoveryName(const QString &path)
{
    constexpr qint64 longestHeader = 1 << 16;
    QFile file(path);
    const QByteArray header = file.open(QIODevice::ReadOnly) ? file.readLine(longestHeader) : QByteArray();
    return QJsonDocument::fromJson(header)[u"name"].toString(QFileInfo(path).fileName());
}

} // namespace stonecell
