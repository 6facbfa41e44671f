#include "core/life/engines/SquareStore.h"

#include <QHash>

namespace stonecell::life {

quint32 StoredLeaf::hash() const
{
    std::array<quint64, side / 2> pairs;
    std::memcpy(pairs.data(), words.data(), sizeof pairs);
    quint64 any = 0;
    quint64 sum = 0;
    quint64 factor = 0x9e3779b97f4a7c15;
#pragma GCC unroll 16
    for (const quint64 pair : pairs) {
        any |= pair;
        sum += (pair ^ pair >> 29) * factor;
        factor = factor * 0xd1342543de82ef95 + 2;
    }
    return any == 0 ? 0 : quint32((sum ^ sum >> 32) * 0xd6e8feb86659fd93 >> 32) | 1;
}

void SquareStore::addLeaves(std::span<const StoredLeaf> leaves, SquareId *ids)
{
    m_leaves.intern(leaves, ids);
    for (SquareId &id : std::span(ids, leaves.size()))
        id |= id != 0 ? leafBit : 0;
}

void SquareStore::addLeaves(std::span<const ByteLeaf> leaves, SquareId *ids)
{
    m_byteLeaves.intern(leaves, ids);
    for (SquareId &id : std::span(ids, leaves.size()))
        id |= id != 0 ? leafBit : 0;
}

SquareId SquareStore::join(const Quarters &quarters)
{
    const Branch made{quarters};
    SquareId id = 0;
    addBranches({&made, 1}, &id);
    return id;
}

bool SquareStore::makeRoom(size_t more, const Job &job)
{
    const qint64 promised = qint64(more) * qint64(sizeof(Branch));
    return !m_isCollecting && m_branches.makeRoom(more, m_mostBytes - bytes(), job)
           && withLeaves([&](auto &leaves) { return leaves.makeRoom(more, m_mostBytes - bytes() - promised, job); });
}

bool SquareStore::collect(std::span<const SquareId> roots, const Job &job)
{
    const auto keptShare = [this] {
        return withLeaves([this](const auto &leaves) {
            return double(m_branches.markedCount() * sizeof(Branch) + leaves.markedCount() * sizeof leaves[0])
                   / double((m_branches.count() + 1) * sizeof(Branch) + leaves.count() * sizeof leaves[0]);
        });
    };
    m_isCollecting = true;
    if (!markFrom(roots, true, job) || (keptShare() > 0.6 && !markFrom(roots, false, job)))
        return false;
    const bool freesEnough = keptShare() < 0.9;
    if (!forgetLostResults(job))
        return false;
    m_branches.sweep();
    withLeaves([](auto &leaves) { leaves.sweep(); });
    m_isCollecting = false;
    return freesEnough;
}

bool SquareStore::forgetLostResults(const Job &job)
{
    for (SquareId id = 1; id < m_branches.end(); ++id) {
        if (quint16(id) == 0 && job.isCancelled())
            return false;
        if (isMarked(id) && !isMarked(branch(id).result))
            branch(id).result = branch(id).resultTag = 0;
    }
    return true;
}

bool SquareStore::markFrom(std::span<const SquareId> roots, bool keepsResults, const Job &job)
{
    m_branches.startMarking();
    withLeaves([](auto &leaves) { leaves.startMarking(); });
    std::vector<SquareId> waiting;
    const auto mark = [&](SquareId id) {
        if (id & leafBit)
            withLeaves([id](auto &leaves) { leaves.mark(id & ~leafBit); });
        else if (m_branches.mark(id))
            waiting.push_back(id);
    };
    std::ranges::for_each(roots, mark);
    for (quint16 sincePoll = 1; !waiting.empty(); ++sincePoll) {
        if (sincePoll == 0 && job.isCancelled())
            return false;
        const Branch &next = branch(waiting.back());
        waiting.pop_back();
        std::ranges::for_each(next.quarters, mark);
        if (keepsResults)
            mark(next.result);
    }
    return true;
}

bool SquareStore::isMarked(SquareId id)
{
    return id & leafBit ? withLeaves([id](const auto &leaves) { return leaves.isMarked(id & ~leafBit); })
                        : m_branches.isMarked(id);
}

} // namespace stonecell::life
