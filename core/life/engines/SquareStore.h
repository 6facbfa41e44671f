#pragma once

#include "core/life/engines/InternPool.h"
#include "core/life/engines/LeafKernel.h"

#include <cstring>

namespace stonecell::life {

/// A square of cells in a SquareStore: equal squares have equal ids. 0 is empty at every size.
using SquareId = quint32;
using Quarters = std::array<SquareId, 4>;

/// Four squares as one, and what is known to become of its middle.
struct Branch
{
    Quarters quarters;
    SquareId result;
    quint32 resultTag; ///< which step the result is for; 0 if there is none

    bool hasKeyOf(const Branch &other) const { return std::memcmp(&quarters, &other.quarters, sizeof quarters) == 0; }

    /// 0 only for an empty branch.
    quint32 hash() const
    {
        const quint64 north = (quint64(quarters[0]) << 32 | quarters[1]) * 0x9e3779b97f4a7c15;
        const quint64 south = (quint64(quarters[2]) << 32 | quarters[3]) * 0xc2b2ae3d27d4eb4f;
        const quint64 both = north + std::rotl(south, 29);
        return quint32((both ^ both >> 32) * 0xd6e8feb86659fd93 >> 32) | quint32((north | south) != 0);
    }
};

struct StoredLeaf : Leaf
{
    bool hasKeyOf(const StoredLeaf &other) const { return words == other.words; }
    /// 0 only for an empty leaf.
    quint32 hash() const;
};

/// 4 by 4 cells of a byte each, for the rules that have no kernel. A row's first cell is in its lowest byte.
struct ByteLeaf
{
    std::array<quint32, 4> rows;

    bool hasKeyOf(const ByteLeaf &other) const { return std::memcmp(&rows, &other.rows, sizeof rows) == 0; }
    quint32 hash() const { return Branch{rows}.hash(); }
};

/// The hash engine's memory: every distinct square once, within a cap.
class SquareStore
{
public:
    /// Its leaves are all of one kind.
    SquareStore(qint64 mostBytes, bool hasByteLeaves)
        : m_mostBytes(mostBytes),
          m_hasByteLeaves(hasByteLeaves),
          m_branches(mostBytes),
          m_leaves(hasByteLeaves ? 0 : mostBytes),
          m_byteLeaves(hasByteLeaves ? mostBytes : 0)
    {}

    qint64 bytes() const { return m_branches.bytes() + (m_hasByteLeaves ? m_byteLeaves.bytes() : m_leaves.bytes()); }
    Branch &branch(SquareId id) const { return m_branches[id]; }
    const Leaf &leaf(SquareId id) const { return m_leaves[id & ~leafBit]; }

    const ByteLeaf &byteLeaf(SquareId id) const { return m_byteLeaves[id & ~leafBit]; }

    /// These find or make each of several squares. There must be room for them.
    void addBranches(std::span<const Branch> branches, SquareId *ids) { m_branches.intern(branches, ids); }
    void addLeaves(std::span<const StoredLeaf> leaves, SquareId *ids);
    void addLeaves(std::span<const ByteLeaf> leaves, SquareId *ids);
    SquareId join(const Quarters &quarters);

    /// For so many more of each kind.
    bool hasRoom(size_t more) const
    {
        return m_branches.hasRoom(more) && (m_hasByteLeaves ? m_byteLeaves.hasRoom(more) : m_leaves.hasRoom(more));
    }
    /// False if they do not fit, or it is interrupted.
    bool makeRoom(size_t more, const Job &job);

    /// Frees every square that the roots do not lead to, and forgets results if that frees too little. False if even
    /// that does, or it is interrupted. The roots can be read either way.
    bool collect(std::span<const SquareId> roots, const Job &job);

private:
    /// A branch of leaves must differ from one of branches with the same indexes.
    static constexpr SquareId leafBit = SquareId(1) << 31;

    bool markFrom(std::span<const SquareId> roots, bool keepsResults, const Job &job);
    bool forgetLostResults(const Job &job);
    bool isMarked(SquareId id);
    auto withLeaves(auto use) { return m_hasByteLeaves ? use(m_byteLeaves) : use(m_leaves); }

    qint64 m_mostBytes;
    bool m_hasByteLeaves;
    InternPool<Branch> m_branches;
    InternPool<StoredLeaf> m_leaves;
    InternPool<ByteLeaf> m_byteLeaves;
    bool m_isCollecting = false; ///< After an interrupted collection, there is no room until another.
};

} // namespace stonecell::life
