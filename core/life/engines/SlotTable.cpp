#include "core/life/engines/SlotTable.h"

#include "core/io/System.h"

#include <cstring>

namespace stonecell::life {
namespace {

constexpr int fewestBucketBits = 9;
constexpr int mostBucketBits = 27;
/// At this, one item in twenty is not in its own bucket.
constexpr size_t itemsPerBucket = 4;

} // namespace

bool takeBytes(std::atomic<qint64> &spareBytes, qint64 bytes)
{
    qint64 spare = spareBytes;
    while (spare >= bytes && !spareBytes.compare_exchange_weak(spare, spare - bytes)) {
    }
    return spare >= bytes;
}

SlotTable::SlotTable(std::atomic<qint64> &spareBytes)
    : m_spareBytes(spareBytes), m_space(std::min(Reservation::shareFor(spareBytes), sizeof(Bucket) << mostBucketBits))
{}

/// Filling it again stops every thread, so while memory is of no account it grows fourfold.
bool SlotTable::isCheapToGrow() const
{
    constexpr size_t cheapBytes = 16 << 20;
    const size_t fourfold = 4 * m_bucketCount * sizeof(Bucket);
    return fourfold <= cheapBytes && 64 * qint64(fourfold) <= m_spareBytes;
}

void SlotTable::prepareToGrow(Team &team)
{
    if (isCheapToGrow())
        m_space.prepare(4 * m_bucketCount * sizeof(Bucket), team);
}

bool SlotTable::grow()
{
    const int bits = std::max(m_bits + (isCheapToGrow() ? 2 : 1), fewestBucketBits);
    const size_t buckets = size_t(1) << bits;
    const qint64 addedBytes = (qint64(buckets) - qint64(m_bucketCount)) * qint64(sizeof(Bucket));
    if (bits > mostBucketBits || !m_space.commit(buckets * sizeof(Bucket)) || !takeBytes(m_spareBytes, addedBytes)) {
        // At the cap, longer probes are better than none.
        m_capacity = m_bucketCount * (itemsPerBucket + 1);
        return false;
    }
    m_bits = bits;
    m_bucketCount = buckets;
    m_capacity = buckets * itemsPerBucket;
    return true;
}

bool SlotTable::clear(Team &team, const Job &job)
{
    constexpr size_t bucketsInHugePage = os::hugePage / sizeof(Bucket);
    return team.runRanges(m_bucketCount, bucketsInHugePage, job, [this](size_t first, size_t end) {
        std::memset(static_cast<char *>(m_space.data()) + first * sizeof(Bucket), 0, (end - first) * sizeof(Bucket));
    });
}

} // namespace stonecell::life
