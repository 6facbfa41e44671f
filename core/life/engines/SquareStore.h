#pragma once

#include "core/life/engines/InternPool.h"
#include "core/life/engines/LeafKernel.h"

#include <hwy/base.h>

namespace stonecell::life {

/// A square of cells in a SquareStore: equal squares have equal ids. 0 is empty at every size.
using SquareId = quint32;

/// Four words that are looked up as one: the ids of four squares, or the rows of a ByteLeaf.
struct Quarters : std::array<quint32, 4>
{
    quint64 half(int which) const
    {
        quint64 pair = 0;
        std::memcpy(&pair, data() + 2 * which, sizeof pair);
        return pair;
    }

    bool hasKeyOf(const Quarters &other) const { return ((half(0) ^ other.half(0)) | (half(1) ^ other.half(1))) == 0; }

    bool isEmpty() const { return (half(0) | half(1)) == 0; }
    quint32 hash() const { return (half(0) * 0x9e3779b97f4a7c15 + half(1) * 0xc2b2ae3d27d4eb4f) >> 32; }
};

/// What is known to become of a square's middle.
struct alignas(8) Future
{
    SquareId result;
    quint32 tag; ///< which step the result is for; 0 if there is none
};

/// Four squares as one.
struct Branch
{
    bool hasKeyOf(const Quarters &other) const { return quarters.hasKeyOf(other); }
    bool isEmpty() const { return quarters.isEmpty(); }
    quint32 hash() const { return quarters.hash(); }

    // One thread may work it out while another asks.
    Future future() { return std::atomic_ref(known).load(std::memory_order_acquire); }
    void setFuture(Future future) { std::atomic_ref(known).store(future, std::memory_order_release); }

    Quarters quarters;
    Future known;
};

struct StoredLeaf : Leaf
{
    bool hasKeyOf(const StoredLeaf &other) const
    {
        quint32 differences = 0;
        for (size_t i = 0; i < words.size(); ++i)
            differences |= words[i] ^ other.words[i];
        return differences == 0;
    }

    bool isEmpty() const { return std::reduce(words.begin(), words.end(), 0U, std::bit_or()) == 0; }
    quint32 hash() const;
};

/// 4 by 4 cells of a byte each, for the rules that have no kernel. A row's first cell is in its lowest byte.
struct ByteLeaf : Quarters
{
    /// Unlike ids, cells may differ only in the high bits of a word.
    quint32 hash() const
    {
        const quint64 both = half(0) * 0x9e3779b97f4a7c15 + std::rotl(half(1) * 0xc2b2ae3d27d4eb4f, 29);
        return (both ^ both >> 32) * 0xd6e8feb86659fd93 >> 32;
    }
};

/// The hash engine's memory: every distinct square once, within a cap. The members of a team can all read and add
/// squares at once.
class SquareStore
{
public:
    /// Its leaves are all of one kind.
    SquareStore(qint64 mostBytes, bool hasByteLeaves, Team &team);

    qint64 bytes() const { return m_mostBytes - m_spareBytes; }
    Branch &branch(SquareId id) const { return m_branches[id]; }
    const Leaf &leaf(SquareId id) const { return (*m_leaves)[id & ~leafBit]; }
    const ByteLeaf &byteLeaf(SquareId id) const { return (*m_byteLeaves)[id & ~leafBit]; }

    // These find or make each of several squares, or throw StoreIsFull.
    void addBranches(std::span<const Quarters> branches, SquareId *ids, int member);
    void addLeaves(std::span<const StoredLeaf> leaves, SquareId *ids, int member);
    void addLeaves(std::span<const ByteLeaf> leaves, SquareId *ids, int member);
    SquareId join(const Quarters &quarters);

    /// Whether squares can be added at all: not at first, nor after failing to make room.
    bool isOpen() const { return m_isOpen; }
    /// For some more of each kind. False if they do not fit, or it is interrupted.
    bool makeRoom(const Job &job);

    /// Frees every square that the roots do not lead to, and forgets results if that frees too little. False if even
    /// that does, or it is interrupted. The roots can be read either way.
    bool collect(std::span<const SquareId> roots, const Job &job);

private:
    /// A branch of leaves must differ from one of branches with the same indexes.
    static constexpr SquareId leafBit = SquareId(1) << 31;

    bool markFrom(std::span<const SquareId> roots, bool keepsResults, const Job &job);
    bool forgetLostResults(const Job &job);
    bool isMarked(SquareId id);
    auto withLeaves(auto use) { return m_byteLeaves ? use(*m_byteLeaves) : use(*m_leaves); }

    qint64 m_mostBytes;
    Team &m_team;
    bool m_isOpen = false;
    bool m_isCollecting = false; ///< After an interrupted collection, there is no room until another.
    alignas(128) std::atomic<qint64> m_spareBytes;
    InternPool<Branch> m_branches;
    std::optional<InternPool<StoredLeaf>> m_leaves;
    std::optional<InternPool<ByteLeaf>> m_byteLeaves;
};

} // namespace stonecell::life
