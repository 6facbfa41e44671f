#pragma once

#include "core/life/engines/Engine.h"
#include "core/life/engines/Reservation.h"

#include <hwy/cache_control.h>

#include <bit>
#include <span>
#include <vector>

namespace stonecell::life {

/// Stores each distinct item once, under an index that never changes. Item 0 is all zeros, and stands for the empty
/// one.
///
/// The table is open-addressed. A slot has an index in as many bits as that needs, and more of the item's hash in the
/// rest, so a probe touches an item only to confirm it. `Item` has hasKeyOf(), and a hash() that is 0 only if it is
/// empty.
template<typename Item>
class InternPool
{
public:
    explicit InternPool(qint64 mostBytes)
        : m_itemSpace(std::min(size_t(mostBytes), mostItems * sizeof(Item)) + 1),
          m_slotSpace(std::min(size_t(mostBytes), 2 * mostItems * sizeof(quint32)) + 1)
    {}

    Item &operator[](quint32 index) const { return m_items[index]; }

    qint64 bytes() const
    {
        return qint64(m_end) * qint64(sizeof(Item)) + qint64(m_slotCount) * qint64(sizeof(quint32)) + qint64(m_end) / 8;
    }
    size_t count() const { return m_count; }
    /// Past the highest index that has been used.
    size_t end() const { return m_end; }

    /// Whether makeRoom() has already allowed for so many more.
    bool hasRoom(size_t more) const { return m_count + more <= m_roomUntil; }
    /// False if it would take more than the spare bytes, or is interrupted.
    bool makeRoom(size_t more, qint64 spareBytes, const Job &job);

    /// Finds or adds each item. Every look-up has to wait for memory twice, and doing many at once overlaps the waits.
    void intern(std::span<const Item> items, quint32 *indexes);

    // Collecting garbage: startMarking(), mark() each item to keep, and sweep(). In between, nothing can be added.
    void startMarking();
    /// False if it was marked already.
    bool mark(quint32 index);
    bool isMarked(quint32 index) const { return m_isKept[index / 64] >> index % 64 & 1; }
    size_t markedCount() const { return m_markedCount; }
    void sweep();

private:
    static constexpr size_t mostItems = size_t(1) << 29;
    static constexpr size_t itemsBetweenPolls = size_t(1) << 16;

    quint32 homeOf(quint32 hash) const { return hash >> (32 - m_indexBits); }
    quint32 freeIndex();
    bool rebuildTable(const Job &job);

    Reservation m_itemSpace;
    Reservation m_slotSpace;
    Item *m_items = static_cast<Item *>(m_itemSpace.data());
    quint32 *m_slots = static_cast<quint32 *>(m_slotSpace.data());
    size_t m_slotCount = 0;
    int m_indexBits = 0;
    bool m_hasTable = false;

    size_t m_count = 0;
    size_t m_roomUntil = 0;
    size_t m_next = 1; ///< All items before it are in use, and after it those that the last sweep kept.
    size_t m_end = 1;
    std::vector<quint64> m_isKept;
    size_t m_markedCount = 0;
    size_t m_sweptEnd = 0;
};

template<typename Item>
void InternPool<Item>::intern(std::span<const Item> items, quint32 *indexes)
{
    quint32 *const hashes = indexes;
    const quint32 *const table = m_slots;
    const auto mask = quint32(m_slotCount - 1);
    const int bits = m_indexBits;
    for (size_t i = 0; i < items.size(); ++i) {
        hashes[i] = items[i].hash();
        hwy::Prefetch(table + (hashes[i] >> (32 - bits)));
    }
    for (size_t i = 0; i < items.size(); ++i) {
        // Most are found in their first slot or their second.
        const quint32 home = hashes[i] >> (32 - bits);
        const quint32 first = table[home] ^ hashes[i] << bits;
        const quint32 second = table[(home + 1) & mask] ^ hashes[i] << bits;
        const quint32 likely = std::min(first, second);
        const auto *bytes = reinterpret_cast<const char *>(m_items + (likely & -quint32(likely <= mask)));
        hwy::Prefetch(bytes);
        hwy::Prefetch(bytes + sizeof(Item) - 1);
    }
    for (size_t i = 0; i < items.size(); ++i) {
        const quint32 hash = hashes[i];
        if (hash == 0)
            continue;
        for (quint32 at = hash >> (32 - bits);; at = (at + 1) & mask) {
            const quint32 index = table[at] ^ hash << bits;
            if (table[at] == 0) {
                indexes[i] = freeIndex();
                m_items[indexes[i]] = items[i];
                m_slots[at] = hash << bits | indexes[i];
                break;
            }
            if (index <= mask && m_items[index].hasKeyOf(items[i])) {
                indexes[i] = index;
                break;
            }
        }
    }
}

/// The gaps that the last sweep left are used first.
template<typename Item>
quint32 InternPool<Item>::freeIndex()
{
    while (m_next < m_sweptEnd && isMarked(quint32(m_next)))
        ++m_next;
    m_end = std::max(m_end, m_next + 1);
    ++m_count;
    return quint32(m_next++);
}

template<typename Item>
bool InternPool<Item>::makeRoom(size_t more, qint64 spareBytes, const Job &job)
{
    const size_t count = m_count + more + 1;
    const size_t end = std::max(m_end, count);
    spareBytes -= qint64((end - m_end) * sizeof(Item));
    if ((end > m_end && spareBytes < 0) || end > mostItems || !m_itemSpace.commit(end * sizeof(Item)))
        return false;
    const size_t wanted = std::bit_ceil(count * 8 / 5 + 2);
    if (wanted > m_slotCount && (qint64(wanted) - qint64(m_slotCount)) * qint64(sizeof(quint32)) <= spareBytes
        && m_slotSpace.commit(wanted * sizeof(quint32))) {
        m_slotCount = wanted;
        m_indexBits = std::countr_zero(wanted);
        m_hasTable = false;
        m_roomUntil = 0;
    }
    // At the cap, longer probes are better than none.
    if (count * 8 > m_slotCount * 7 || (!m_hasTable && !rebuildTable(job)))
        return false;
    m_roomUntil = m_count + more;
    return true;
}

template<typename Item>
bool InternPool<Item>::rebuildTable(const Job &job)
{
    for (size_t at = 0; at < m_slotCount; at += 16 * itemsBetweenPolls) {
        if (job.isCancelled())
            return false;
        std::fill_n(m_slots + at, std::min(16 * itemsBetweenPolls, m_slotCount - at), 0);
    }
    std::array<std::pair<quint32, quint32>, 64> batch; // hashes and indexes
    for (size_t index = 1, batches = 1; index < m_end; ++batches) {
        if (batches % (itemsBetweenPolls / batch.size()) == 0 && job.isCancelled())
            return false;
        size_t count = 0;
        for (; index < m_end && count < batch.size(); ++index) {
            if (index < m_next || isMarked(quint32(index))) {
                batch[count] = {m_items[index].hash(), quint32(index)};
                hwy::Prefetch(m_slots + homeOf(batch[count++].first));
            }
        }
        for (const auto &[hash, item] : std::span(batch).first(count)) {
            size_t at = homeOf(hash);
            while (m_slots[at] != 0)
                at = (at + 1) & (m_slotCount - 1);
            m_slots[at] = hash << m_indexBits | item;
        }
    }
    m_hasTable = true;
    return true;
}

template<typename Item>
void InternPool<Item>::startMarking()
{
    m_isKept.assign(m_end / 64 + 1, 0);
    m_isKept[0] = 1;
    m_markedCount = 0;
    m_roomUntil = 0;
}

template<typename Item>
bool InternPool<Item>::mark(quint32 index)
{
    if (isMarked(index))
        return false;
    m_isKept[index / 64] |= quint64(1) << index % 64;
    ++m_markedCount;
    return true;
}

template<typename Item>
void InternPool<Item>::sweep()
{
    m_count = m_markedCount;
    m_next = 1;
    m_sweptEnd = m_end;
    m_hasTable = false;
}

} // namespace stonecell::life
