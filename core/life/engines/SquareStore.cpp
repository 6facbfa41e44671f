#include "core/life/engines/SquareStore.h"

namespace stonecell::life {

quint32 StoredLeaf::hash() const
{
    std::array<quint64, side / 2> pairs;
    std::memcpy(pairs.data(), words.data(), sizeof pairs);
    quint64 sum = 0;
    quint64 factor = 0x9e3779b97f4a7c15;
#pragma GCC unroll 16
    for (const quint64 pair : pairs) {
        uint64_t high = 0;
        const uint64_t low = hwy::Mul128(pair, factor, &high);
        sum += high ^ low;
        factor = factor * 0xd1342543de82ef95 + 2;
    }
    return (sum ^ sum >> 32) * 0xd6e8feb86659fd93 >> 32;
}

SquareStore::SquareStore(qint64 mostBytes, bool hasByteLeaves, Team &team)
    : m_mostBytes(mostBytes), m_team(team), m_spareBytes(mostBytes), m_branches(m_spareBytes, team)
{
    if (hasByteLeaves)
        m_byteLeaves.emplace(m_spareBytes, team);
    else
        m_leaves.emplace(m_spareBytes, team);
}

void SquareStore::addBranches(std::span<const Quarters> branches, SquareId *ids, int member)
{
    m_branches.intern(branches, ids, member);
}

void SquareStore::addLeaves(std::span<const StoredLeaf> leaves, SquareId *ids, int member)
{
    m_leaves->intern(leaves, ids, member);
    for (SquareId &id : std::span(ids, leaves.size()))
        id |= id != 0 ? leafBit : 0;
}

void SquareStore::addLeaves(std::span<const ByteLeaf> leaves, SquareId *ids, int member)
{
    m_byteLeaves->intern(leaves, ids, member);
    for (SquareId &id : std::span(ids, leaves.size()))
        id |= id != 0 ? leafBit : 0;
}

SquareId SquareStore::join(const Quarters &quarters)
{
    SquareId id = 0;
    addBranches({&quarters, 1}, &id, 0);
    return id;
}

bool SquareStore::makeRoom(const Job &job)
{
    m_isOpen =
        !m_isCollecting && m_branches.makeRoom(job) && withLeaves([&](auto &leaves) { return leaves.makeRoom(job); });
    return m_isOpen;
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
    m_isOpen = false;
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
    return m_team.runRanges(m_branches.end(), 1 << 16, job, [this](size_t first, size_t end) {
        for (auto id = SquareId(first); id < end; ++id) {
            if (isMarked(id) && !isMarked(branch(id).known.result))
                branch(id).known = {};
        }
    });
}

/// The team goes down from the roots together. Each range of waiting squares is followed for a while, and what is then
/// left is shared out again, since any one of them may lead to nearly everything.
bool SquareStore::markFrom(std::span<const SquareId> roots, bool keepsResults, const Job &job)
{
    constexpr size_t squaresInRange = 8;
    constexpr int stepsInRange = 1 << 13;
    m_branches.startMarking();
    withLeaves([](auto &leaves) { leaves.startMarking(); });
    const auto mark = [this](SquareId id, std::vector<SquareId> &waiting) {
        if (id & leafBit) {
            withLeaves([id](auto &leaves) { leaves.mark(id & ~leafBit); });
        } else if (m_branches.mark(id)) {
            hwy::Prefetch(&branch(id));
            waiting.push_back(id);
        }
    };
    std::vector<SquareId> left;
    std::mutex leaving;
    for (const SquareId root : roots)
        mark(root, left);
    while (!left.empty()) {
        const std::vector<SquareId> shared = std::exchange(left, {});
        const auto follow = [&](size_t first, size_t end) {
            std::vector<SquareId> waiting(shared.begin() + qsizetype(first), shared.begin() + qsizetype(end));
            for (int steps = 0; steps < stepsInRange && !waiting.empty(); ++steps) {
                const Branch &next = branch(waiting.back());
                waiting.pop_back();
                for (const SquareId quarter : next.quarters)
                    mark(quarter, waiting);
                if (keepsResults)
                    mark(next.known.result, waiting);
            }
            const std::scoped_lock lock(leaving);
            left.insert(left.end(), waiting.begin(), waiting.end());
        };
        if (!m_team.runRanges(shared.size(), squaresInRange, job, follow))
            return false;
    }
    return true;
}

bool SquareStore::isMarked(SquareId id)
{
    return id & leafBit ? withLeaves([id](const auto &leaves) { return leaves.isMarked(id & ~leafBit); })
                        : m_branches.isMarked(id);
}

} // namespace stonecell::life
