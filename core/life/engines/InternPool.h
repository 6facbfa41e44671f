#pragma once

#include "core/jobs/Job.h"
#include "core/life/engines/Reservation.h"
#include "core/life/engines/SlotTable.h"
#include "core/life/engines/Team.h"

#include <cstring>
#include <mutex>
#include <span>
#include <vector>

namespace stonecell::life {

/// Thrown where a square cannot be added until room has been made.
struct StoreIsFull
{};

/// Stores each distinct item once, under an index that never changes. Item 0 is all zeros, and stands for the empty
/// one. `Item` has hash(), isEmpty() and hasKeyOf().
///
/// The members of a team can all call intern() and mark() at once. Everything else needs the pool to itself.
template<typename Item>
class InternPool
{
public:
    /// It takes its memory from the spare bytes, which other pools may share.
    InternPool(std::atomic<qint64> &spareBytes, Team &team)
        : m_spareBytes(spareBytes),
          m_team(team),
          m_space(std::min(Reservation::shareFor(spareBytes), mostItems * sizeof(Item))),
          m_table(spareBytes),
          m_claims(team.size())
    {}

    Item &operator[](quint32 index) const { return m_items[index]; }
    size_t count() const { return m_count; }
    /// Past the highest index that has been used.
    size_t end() const { return m_end; }

    /// Finds or adds each item, or throws StoreIsFull.
    template<typename Key>
    void intern(std::span<const Key> items, quint32 *indexes, int member);
    /// For some more items. False if they do not fit, or it is interrupted.
    bool makeRoom(const Job &job);

    // Collecting garbage: startMarking(), mark() each item to keep, and sweep(). In between, nothing can be added.
    void startMarking();
    /// False if it was marked already.
    bool mark(quint32 index);
    bool isMarked(quint32 index) const { return m_marks[index / 64].load(std::memory_order_relaxed) >> index % 64 & 1; }
    size_t markedCount() const;
    void sweep();

private:
    static constexpr size_t mostItems = size_t(1) << 29;
    static constexpr size_t claimSize = 8192 / sizeof(Item);
    static constexpr size_t mostAtOnce = 256;
    /// Taking a slot waits until the new item is written, so its memory is asked for in good time.
    static constexpr size_t itemsAhead = 12;

    /// Indexes that one member alone hands out, so that members seldom meet, and write to different cache lines.
    struct alignas(128) Claim
    {
        quint32 next = 0;
        quint32 end = 0;
    };

    struct Sought
    {
        quint32 place;
        quint32 hash;
    };

    static void prefetch(const Item *item)
    {
        hwy::Prefetch(item);
        hwy::Prefetch(reinterpret_cast<const char *>(item + 1) - 1);
    }

    bool isKept(size_t index) const { return index < m_sweptEnd && isMarked(quint32(index)); }
    qint64 bytesForNextClaim() const { return qint64((std::max(m_next + claimSize, m_end) - m_end) * sizeof(Item)); }
    quint32 freeIndex(Claim &claim);
    void renew(Claim &claim);
    void prepareMemory();
    bool rebuildTable(const Job &job);

    std::atomic<qint64> &m_spareBytes;
    Team &m_team;
    Reservation m_space;
    Item *m_items = static_cast<Item *>(m_space.data());
    SlotTable m_table;
    bool m_hasTable = false;
    std::vector<Claim> m_claims;
    std::vector<std::atomic<quint64>> m_marks;
    size_t m_sweptEnd = 0;

    alignas(128) std::mutex m_claiming;
    size_t m_count = 0; ///< with those that are claimed
    /// All items before it are claimed, and after it only those that the last sweep kept are in use.
    size_t m_next = 1;
    size_t m_end = 1;
};

/// A look-up waits for memory twice, for its slot and for its item, and whether it succeeds cannot be predicted. So
/// many go through each stage together, without a branch, and only those that then fail are taken one by one.
template<typename Item>
template<typename Key>
void InternPool<Item>::intern(std::span<const Key> items, quint32 *indexes, int member)
{
    const SlotTable::View table = m_table.view();
    Item *const stored = m_items;
    for (size_t first = 0; first < items.size(); first += mostAtOnce, indexes += mostAtOnce) {
        const std::span keys = items.subspan(first, std::min(mostAtOnce, items.size() - first));
        std::array<Sought, mostAtOnce> sought;
        Sought *end = sought.data();
        for (quint32 i = 0; i < keys.size(); ++i) {
            const quint32 hash = keys[i].hash();
            const bool isSought = !keys[i].isEmpty();
            table.prefetch(hash);
            indexes[i] = 0;
            *end = {i, hash};
            end += isSought;
        }
        for (const auto [i, hash] : std::span(sought.data(), end))
            prefetch(stored + (indexes[i] = table.guess(hash)));
        Sought *missed = sought.data();
        for (const Sought one : std::span(sought.data(), end)) {
            *missed = one;
            missed += !stored[indexes[one.place]].hasKeyOf(keys[one.place]);
        }
        Claim &claim = m_claims[member];
        for (const auto [i, hash] : std::span(sought.data(), missed)) {
            const Key &key = keys[i];
            const quint32 unused = freeIndex(claim);
            prefetch(stored + unused + itemsAhead);
            stored[unused] = Item{key};
            indexes[i] = table.findOrAdd(hash, unused, [&](quint32 index) { return stored[index].hasKeyOf(key); });
            if (indexes[i] == unused)
                ++claim.next;
            else
                stored[unused] = Item{};
        }
    }
}

/// The gaps that the last sweep left are used first.
template<typename Item>
inline quint32 InternPool<Item>::freeIndex(Claim &claim)
{
    while (claim.next == claim.end || isKept(claim.next)) {
        if (claim.next == claim.end)
            renew(claim);
        else
            ++claim.next;
    }
    return claim.next;
}

template<typename Item>
void InternPool<Item>::renew(Claim &claim)
{
    const std::scoped_lock lock(m_claiming);
    const size_t end = m_next + claimSize;
    const qint64 bytes = bytesForNextClaim();
    if (m_count + claimSize > m_table.capacity() || !m_space.commit(end * sizeof(Item))
        || !takeBytes(m_spareBytes, bytes))
        throw StoreIsFull();
    m_count += claimSize;
    // An item that is claimed and not yet used has to be empty, or a new table would take it in.
    for (size_t index = m_next; index < std::min(end, m_sweptEnd); ++index) {
        if (isKept(index))
            --m_count;
        else
            m_items[index] = Item{};
    }
    claim = {quint32(m_next), quint32(end)};
    m_next = end;
    m_end = std::max(m_end, end);
    prepareMemory();
}

/// Not for a small pattern, which would only start a thread, nor near the cap, since these bytes are not yet counted.
template<typename Item>
void InternPool<Item>::prepareMemory()
{
    constexpr size_t fewestBytes = 512 << 10;
    constexpr size_t bytesAhead = 1 << 20;
    constexpr qint64 fewestSpareBytes = 64 << 20;
    if (m_end * sizeof(Item) < fewestBytes || m_spareBytes < fewestSpareBytes)
        return;
    m_space.prepare(m_end * sizeof(Item) + bytesAhead, m_team);
    if (m_count > m_table.capacity() / 8 * 7)
        m_table.prepareToGrow(m_team);
}

template<typename Item>
bool InternPool<Item>::makeRoom(const Job &job)
{
    const size_t end = m_next + claimSize;
    if (bytesForNextClaim() > m_spareBytes || end > mostItems || !m_space.commit(end * sizeof(Item)))
        return false;
    if (m_count + claimSize > m_table.capacity() && m_table.grow())
        m_hasTable = false;
    m_hasTable = m_count + claimSize <= m_table.capacity() && (m_hasTable || rebuildTable(job));
    return m_hasTable;
}

template<typename Item>
bool InternPool<Item>::rebuildTable(const Job &job)
{
    if (!m_table.clear(m_team, job))
        return false;
    const SlotTable::View table = m_table.view();
    return m_team.runRanges(m_end, 1 << 14, job, [&](size_t index, size_t end) {
        constexpr size_t ahead = 16;
        for (; index < end; ++index) {
            if (index + ahead < end)
                table.prefetch(m_items[index + ahead].hash());
            if ((index < m_next || isKept(index)) && !m_items[index].isEmpty())
                table.add(m_items[index].hash(), quint32(index));
        }
    });
}

template<typename Item>
void InternPool<Item>::startMarking()
{
    m_marks = std::vector<std::atomic<quint64>>(m_end / 64 + 1);
    m_marks[0] = 1;
}

template<typename Item>
bool InternPool<Item>::mark(quint32 index)
{
    const quint64 bit = quint64(1) << index % 64;
    return !isMarked(index) && (m_marks[index / 64].fetch_or(bit, std::memory_order_relaxed) & bit) == 0;
}

template<typename Item>
size_t InternPool<Item>::markedCount() const
{
    size_t count = 0;
    for (const std::atomic<quint64> &marks : m_marks)
        count += std::popcount(marks.load());
    return count - 1;
}

template<typename Item>
void InternPool<Item>::sweep()
{
    m_count = markedCount();
    m_next = 1;
    m_sweptEnd = m_end;
    m_hasTable = false;
    std::ranges::fill(m_claims, Claim());
}

} // namespace stonecell::life
