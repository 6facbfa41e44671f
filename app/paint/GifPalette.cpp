#include "app/paint/GifPalette.h"

#include <QHash>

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

} // namespace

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

} // namespace stonecell
