#include "core/io/Gzip.h"

#include "core/base/Limits.h"

#include <QScopeGuard>

#define ZLIB_CONST
#include <zlib.h>

namespace stonecell {
namespace {

constexpr int gzipWindow = MAX_WBITS + 16;

bool isGzip(QByteArrayView bytes)
{
    return bytes.startsWith("\x1f\x8b");
}

z_stream streamOver(const QByteArray &bytes)
{
    return {.next_in = reinterpret_cast<const Bytef *>(bytes.constData()), .avail_in = uInt(bytes.size())};
}

/// Runs inflate() or deflate() once, and appends what comes out.
int pump(int (*run)(z_streamp, int), int flush, z_stream &stream, QByteArray &output)
{
    constexpr qsizetype chunk = 1 << 18;
    output.resize(output.size() + chunk);
    stream.next_out = reinterpret_cast<Bytef *>(output.end() - chunk);
    stream.avail_out = chunk;
    const int status = run(&stream, flush);
    output.chop(stream.avail_out);
    return status;
}

} // namespace

Result<QByteArray> unpacked(const QByteArray &bytes)
{
    if (!isGzip(bytes))
        return bytes;
    z_stream stream = streamOver(bytes);
    int status = inflateInit2(&stream, gzipWindow);
    const auto end = qScopeGuard([&stream] { inflateEnd(&stream); });
    QByteArray text;
    while (status == Z_OK && text.size() <= limits::fileBytes) {
        status = pump(inflate, Z_NO_FLUSH, stream, text);
        if (status == Z_STREAM_END && isGzip(bytes.last(stream.avail_in))) // Files can be joined end to end.
            status = inflateReset(&stream);
    }
    if (text.size() > limits::fileBytes)
        return failure(Tr::tr("the input unpacks to more than the limit of %1 MB").arg(limits::fileBytes >> 20));
    if (status == Z_STREAM_END)
        return text;
    return failure(status == Z_BUF_ERROR ? Tr::tr("the gzip data ends here, so the file has been cut short")
                                         : Tr::tr("the gzip data is damaged, here or before"),
                   locate(text, text.size()));
}

QByteArray packedFor(const QString &path, const QByteArray &bytes)
{
    if (withoutGzipSuffix(path) == path)
        return bytes;
    z_stream stream = streamOver(bytes);
    int status = deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, gzipWindow, 8, Z_DEFAULT_STRATEGY);
    const auto end = qScopeGuard([&stream] { deflateEnd(&stream); });
    QByteArray packed;
    while (status == Z_OK)
        status = pump(deflate, Z_FINISH, stream, packed);
    return status == Z_STREAM_END ? packed : bytes; // Only a lack of memory fails, and readers take either.
}

QString withoutGzipSuffix(const QString &path)
{
    return path.endsWith(u".gz", Qt::CaseInsensitive) ? path.chopped(3) : path;
}

} // namespace stonecell
