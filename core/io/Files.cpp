#include "core/io/Files.h"

#include "core/base/Limits.h"
#include "core/io/System.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

namespace stonecell {
namespace {

tl::unexpected<Diagnostic> fileFailure(const QString &path, const QString &message)
{
    return tl::unexpected(Diagnostic{.message = message, .file = path});
}

} // namespace

Result<QByteArray> readAll(QIODevice &device)
{
    constexpr qint64 smallestChunk = 1 << 16;
    QByteArray bytes;
    const qint64 size = device.size();
    qint64 chunk = std::max(smallestChunk, size + 1);
    while (std::max<qint64>(bytes.size(), size) <= limits::fileBytes) {
        const qsizetype filled = bytes.size();
        bytes.resize(filled + chunk);
        os::preferHugePages(bytes.data() + filled, chunk);
        const qint64 count = device.read(bytes.data() + filled, chunk);
        if (count < 0)
            return failure(Tr::tr("cannot be read: %1").arg(device.errorString()));
        bytes.resize(filled + count);
        if (count == 0)
            return bytes;
        chunk = count < chunk ? chunk - count : smallestChunk;
    }
    return failure(Tr::tr("the input is larger than the limit of %1 MB").arg(limits::fileBytes >> 20));
}

Result<QByteArray> readFile(const QString &path)
{
    if (path.contains(QChar::ReplacementCharacter) && !QFileInfo::exists(path))
        return fileFailure(path, Tr::tr("cannot be read, since its name is not in UTF-8; rename it"));
    if (QFileInfo(path).isDir())
        return failure(Tr::tr("this is a folder, not a file"));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return failure(Tr::tr("cannot be opened: %1").arg(file.errorString()));
    return readAll(file);
}

std::optional<QByteArray> mapLargeFile(QFile &file)
{
    const qint64 size = file.size();
    const bool isLarge = size > qint64(os::hugePage) && size <= limits::fileBytes;
    const uchar *bytes = isLarge && file.open(QIODevice::ReadOnly) ? file.map(0, size) : nullptr;
    return bytes ? std::optional(QByteArray::fromRawData(reinterpret_cast<const char *>(bytes), size)) : std::nullopt;
}

Result<void> writeFile(const QString &path, const QByteArray &bytes)
{
    const QFileInfo info(path);
    if (!info.dir().exists())
        return fileFailure(path, Tr::tr("cannot be written: the folder %1 does not exist").arg(info.path()));

    // A device or a pipe must be written to, not replaced.
    if (info.exists() && !info.isFile() && !info.isDir()) {
        QFile device(path);
        if (device.open(QIODevice::WriteOnly) && device.write(bytes) == bytes.size() && device.flush())
            return {};
        return fileFailure(path, Tr::tr("cannot be written: %1").arg(device.errorString()));
    }

    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() && file.commit())
        return {};
    return fileFailure(path, Tr::tr("cannot be written: %1").arg(file.errorString()));
}

Result<void> writeDerivedFile(const QString &path, const QByteArray &bytes)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly))
        return writeFile(path, bytes);
    if (file.write(bytes) == bytes.size() && file.flush())
        return {};
    const QString cause = file.errorString();
    file.close();
    QFile::remove(path); // The object itself would refuse, as it could not flush.
    return fileFailure(path, Tr::tr("cannot be written: %1").arg(cause));
}

} // namespace stonecell
