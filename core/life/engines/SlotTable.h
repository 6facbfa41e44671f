#pragma once

#include "core/life/engines/Reservation.h"
#include "core/life/engines/Team.h"

#include <hwy/cache_control.h>

#include <array>
#include <atomic>
#include <bit>
#include <thread>

namespace stonecell::life {

/// False, and nothing is taken, if there are not so many.
bool takeBytes(std::atomic<qint64> &spareBytes, qint64 bytes);

/// Finds indexes by the hashes of their items. Threads can look up and add at once, and take no lock.
///
/// A bucket is half a cache line: six slots, and in one word a byte of the hash of each, so that a few operations on
/// that word tell which slot to try. Whoever puts a byte in the word owns that slot. A full bucket goes on in the next.
class SlotTable
{
    struct alignas(32) Bucket
    {
        static constexpr int slotCount = 6;

        std::atomic<quint64> tags;
        std::array<std::atomic<quint32>, slotCount> indexes;
    };

public:
    /// All that a look-up needs, as a value that a loop can keep in registers.
    class View
    {
    public:
        View(Bucket *buckets, size_t count) : m_buckets(buckets), m_mask(count - 1) {}

        void prefetch(quint32 hash) const { hwy::Prefetch(m_buckets + (hash & m_mask)); }

        /// Nearly always the item's index if it is there. Otherwise it is 0, or now and then another's.
        quint32 guess(quint32 hash) const
        {
            const Bucket &bucket = m_buckets[hash & m_mask];
            const quint64 matches = matchesIn(bucket.tags.load(std::memory_order_relaxed), hash);
            return bucket.indexes[unsigned(std::countr_zero(matches | lastSlot)) / 8].load(std::memory_order_acquire);
        }

        /// Gives the index that passes the test, or else adds this one, whose item is already in place.
        quint32 findOrAdd(quint32 hash, quint32 added, const auto &isSought) const
        {
            for (size_t at = hash & m_mask;;) {
                Bucket &bucket = m_buckets[at];
                const quint64 tags = bucket.tags.load(std::memory_order_relaxed);
                for (quint64 matches = matchesIn(tags, hash); matches != 0; matches &= matches - 1) {
                    if (const quint32 index = indexIn(bucket, std::countr_zero(matches) / 8); isSought(index))
                        return index;
                }
                if (takeSlot(at, tags, hash, added))
                    return added;
            }
        }

        /// For an item that is known not to be there.
        void add(quint32 hash, quint32 index) const
        {
            for (size_t at = hash & m_mask;
                 !takeSlot(at, m_buckets[at].tags.load(std::memory_order_relaxed), hash, index);) {
            }
        }

    private:
        static constexpr quint64 lowBits = 0x0101'0101'0101;
        static constexpr quint64 highBits = lowBits << 7;
        static constexpr quint64 lastSlot = quint64(0x80) << 8 * (Bucket::slotCount - 1);

        static quint64 tagOf(quint32 hash) { return hash >> 25 | 0x80; }

        /// The high bit of each byte that is the hash's tag, and seldom of another that is in use.
        static quint64 matchesIn(quint64 tags, quint32 hash)
        {
            const quint64 differences = tags ^ tagOf(hash) * lowBits;
            return (differences - lowBits) & ~differences & highBits;
        }

        /// The slot's owner may be about to fill it.
        static quint32 indexIn(const Bucket &bucket, int slot)
        {
            quint32 index = 0;
            while ((index = bucket.indexes[slot].load(std::memory_order_acquire)) == 0)
                std::this_thread::yield();
            return index;
        }

        /// Fails if the bucket no longer has these tags, or is full, and then moves on to the next.
        bool takeSlot(size_t &at, quint64 tags, quint32 hash, quint32 index) const
        {
            if (tags & lastSlot) {
                at = (at + 1) & m_mask;
                return false;
            }
            const int slot = std::countr_zero(~tags & highBits) / 8;
            if (!m_buckets[at].tags.compare_exchange_weak(tags, tags | tagOf(hash) << 8 * slot,
                                                          std::memory_order_relaxed))
                return false;
            m_buckets[at].indexes[slot].store(index, std::memory_order_release);
            return true;
        }

        Bucket *m_buckets;
        size_t m_mask;
    };

    /// It has no room until it has grown.
    explicit SlotTable(std::atomic<qint64> &spareBytes);

    View view() const { return {static_cast<Bucket *>(m_space.data()), m_bucketCount}; }
    size_t capacity() const { return m_capacity; }

    /// Raises the capacity as far as the spare bytes allow. True if it then has to be cleared and filled again.
    bool grow();
    /// For when it will soon grow. It does not disturb look-ups.
    void prepareToGrow(Team &team);
    /// False if it is interrupted.
    bool clear(Team &team, const Job &job);

private:
    bool isCheapToGrow() const;

    std::atomic<qint64> &m_spareBytes;
    Reservation m_space;
    int m_bits = 0;
    size_t m_bucketCount = 0;
    size_t m_capacity = 0;
};

} // namespace stonecell::life
