#include "app/paint/Gif.h"

#include "app/paint/ScenePainter.h"
#include "app/paint/ShapePainter.h"
#include "core/base/Limits.h"
#include "core/page/Picture.h"
#include "core/scene/Film.h"

#include <QHash>
#include <gif_lib.h>

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

namespace stonecell {
namespace {

struct Tally
{
    QRgb color;
    qint64 pixels;
};

int channelOf(QRgb color, int channel)
{
    return int(color >> 8 * channel & 0xff);
}

/// Some colours that share an entry of the palette.
struct Cluster
{
    explicit Cluster(std::span<Tally> tallies) : members(tallies)
    {
        for (int channel = 0; channel < 3; ++channel) {
            double pixels = 0;
            double sum = 0;
            for (const Tally &one : members) {
                pixels += double(one.pixels);
                sum += double(one.pixels * channelOf(one.color, channel));
            }
            const double average = sum / pixels;
            double squares = 0;
            for (const Tally &one : members)
                squares += double(one.pixels) * std::pow(channelOf(one.color, channel) - average, 2);
            mean |= QRgb(qRound(average)) << 8 * channel;
            if (squares > error)
                std::tie(error, worstChannel, middle) = std::tuple(squares, channel, average);
        }
    }

    std::span<Tally> members;
    QRgb mean = qRgb(0, 0, 0);
    double error = 0; ///< in the worst channel
    int worstChannel = 0;
    double middle = 0; ///< of that channel
};

/// A picture in Format_RGB32 as one of at most 256 colours.
/// Qt falls back on a fixed colour cube beyond 256 colours, which ruins a texture. This splits the picture's own
/// colours where the error is largest, and so is exact up to 256.
QImage withPalette(const QImage &picture)
{
    const std::span pixels(reinterpret_cast<const QRgb *>(picture.constBits()),
                           size_t(picture.sizeInBytes()) / sizeof(QRgb));
    QHash<QRgb, qint64> counts;
    for (auto run = pixels.begin(); run != pixels.end();) {
        const auto end = std::find_if(run, pixels.end(), [run](QRgb color) { return color != *run; });
        counts[*run] += end - run;
        run = end;
    }
    std::vector<Tally> tallies;
    for (const auto &[color, count] : counts.asKeyValueRange())
        tallies.push_back({color, count});
    std::ranges::sort(tallies, {}, &Tally::color); // The order of a hash differs from run to run.

    std::vector clusters{Cluster(tallies)};
    while (clusters.size() < std::min<size_t>(256, tallies.size())) {
        Cluster &worst = *std::ranges::max_element(clusters, {}, &Cluster::error);
        const std::span<Tally> upper = std::ranges::partition(worst.members, [&worst](const Tally &one) {
            return channelOf(one.color, worst.worstChannel) <= worst.middle;
        });
        worst = Cluster(worst.members.first(worst.members.size() - upper.size()));
        clusters.emplace_back(upper);
    }

    QImage indexed(picture.size(), QImage::Format_Indexed8);
    QList<QRgb> palette;
    QHash<QRgb, uchar> indices;
    for (const Cluster &cluster : clusters) {
        for (const Tally &one : cluster.members)
            indices.insert(one.color, uchar(palette.size()));
        palette.append(cluster.mean);
    }
    indexed.setColorTable(palette);
    for (int y = 0; y < picture.height(); ++y) {
        const std::span row = pixels.subspan(size_t(y) * picture.width(), picture.width());
        uchar *line = indexed.scanLine(y);
        for (size_t x = 0; x < row.size(); ++x)
            line[x] = x > 0 && row[x] == row[x - 1] ? line[x - 1] : indices.value(row[x]);
    }
    return indexed;
}

int append(GifFileType *gif, const GifByteType *bytes, int count)
{
    static_cast<QByteArray *>(gif->UserData)->append(reinterpret_cast<const char *>(bytes), count);
    return count;
}

bool writeHeader(GifFileType *gif, QSize size, const QString &description)
{
    constexpr std::array<GifByteType, 3> forEver{1, 0, 0};
    EGifSetGifVersion(gif, true);
    return EGifPutScreenDesc(gif, size.width(), size.height(), 8, 0, nullptr)
           && EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE) && EGifPutExtensionBlock(gif, 11, "NETSCAPE2.0")
           && EGifPutExtensionBlock(gif, int(forEver.size()), forEver.data()) && EGifPutExtensionTrailer(gif)
           && EGifPutComment(gif, description.toUtf8().constData());
}

/// Never empty, since a frame has at least one pixel.
QRect changedArea(const QImage &before, const QImage &after)
{
    if (before.isNull())
        return after.rect();
    QRect area;
    for (int y = 0; y < after.height(); ++y) {
        const std::span one(reinterpret_cast<const QRgb *>(before.constScanLine(y)), before.width());
        const std::span other(reinterpret_cast<const QRgb *>(after.constScanLine(y)), after.width());
        if (std::ranges::equal(one, other))
            continue;
        const auto left = std::ranges::mismatch(one, other).in1 - one.begin();
        const auto right = one.rend() - std::mismatch(one.rbegin(), one.rend(), other.rbegin()).first;
        area |= QRect(int(left), y, int(right - left), 1);
    }
    return area.isEmpty() ? QRect(0, 0, 1, 1) : area;
}

bool writeFrame(GifFileType *gif, const QImage &picture, const QRect &area, int milliseconds)
{
    QImage indexed = withPalette(picture.copy(area));
    std::array<GifColorType, 256> colors{};
    for (int i = 0; i < indexed.colorCount(); ++i)
        colors[i] = {GifByteType(qRed(indexed.color(i))), GifByteType(qGreen(indexed.color(i))),
                     GifByteType(qBlue(indexed.color(i)))};
    const int bits = GifBitSize(indexed.colorCount());
    const ColorMapObject palette{1 << bits, bits, false, colors.data()};
    const int hundredths = (milliseconds + 5) / 10;
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, hundredths, NO_TRANSPARENT_COLOR};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());

    bool isWritten =
        EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, int(extension.size()), extension.data())
        && EGifPutImageDesc(gif, area.left(), area.top(), indexed.width(), indexed.height(), false, &palette);
    for (int y = 0; isWritten && y < indexed.height(); ++y)
        isWritten = EGifPutLine(gif, indexed.scanLine(y), indexed.width());
    return isWritten;
}

} // namespace

Result<QByteArray> gifPicture(const Loop &figure, const Language &say, const Job &job)
{
    const QSize size = composePicture(figure, say).size;
    const int frames = figure.frameCount;
    if (qint64(size.width()) * size.height() * frames > limits::gifPixels) {
        return failure(Tr::tr("%L1 frames of %2 by %3 are more than the limit of %L4 pixels; use fewer frames, smaller "
                              "cells, or a crop")
                           .arg(frames)
                           .arg(size.width())
                           .arg(size.height())
                           .arg(limits::gifPixels));
    }
    QByteArray bytes;
    const auto close = [](GifFileType *file) { EGifCloseFile(file, nullptr); };
    std::unique_ptr<GifFileType, decltype(close)> gif(EGifOpen(&bytes, append, nullptr), close);
    bool isWritten = gif && writeHeader(gif.get(), size, figure.description);
    QImage shown;
    for (int frame = 0; isWritten && frame < frames; ++frame) {
        if (const Result<void> goesOn = job.advance(frame, frames); !goesOn)
            return failure(goesOn);
        Figure still = figure;
        still.scene = frameOf(figure.scene, frame);
        const Result<QImage> picture = renderPicture(still, say);
        if (!picture)
            return failure(picture);
        const QImage before = std::exchange(shown, onWhite(*picture)); // A GIF has no partial transparency.
        isWritten = writeFrame(gif.get(), shown, changedArea(before, shown), figure.frameMilliseconds);
    }
    gif.reset();
    if (!isWritten)
        return failure(Tr::tr("the picture could not be encoded as %1").arg(u"GIF"));
    return bytes;
}

} // namespace stonecell
