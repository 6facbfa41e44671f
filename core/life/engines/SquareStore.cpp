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
           && m_leaves.makeRoom(more, m_mostBytes - bytes() - promised, job);
}

bool SquareStore::collect(std::span<const SquareId> roots, const Job &job)
{
    const auto keptShare = [this] {
        const auto size = [](size_t branches, size_t leaves) {
            return double(branches * sizeof(Branch) + leaves * sizeof(Leaf));
        };
        return size(m_branches.markedCount(), m_leaves.markedCount()) / size(m_branches.count() + 1, m_leaves.count());
    };
    m_isCollecting = true;
    if (!markFrom(roots, true, job) || (keptShare() > 0.6 && !markFrom(roots, false, job)))
        return false;
    const bool freesEnough = keptShare() < 0.9;
    if (!forgetLostResults(job))
        return false;
    m_branches.sweep();
    m_leaves.sweep();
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
    m_leaves.startMarking();
    std::vector<SquareId> waiting;
    const auto mark = [&](SquareId id) {
        if (id & leafBit)
            m_leaves.mark(id & ~leafBit);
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

std::optional<SquareId> SquareStore::import(const QuadPtr &root)
{
    QHash<const Quad *, SquareId> known;
    bool fits = true;
    const auto convert = [&](const auto &self, const QuadPtr &quad) -> SquareId {
        if (!quad || !fits)
            return 0;
        const bool isShared = quad.use_count() > 1;
        if (const SquareId id = isShared ? known.value(quad.get()) : 0)
            return id;
        Quarters quarters{};
        for (int corner = 0; corner < 4 && !quad->isLeaf(); ++corner)
            quarters[corner] = self(self, quad->children()[corner]);
        fits = fits && (hasRoom(1) || makeRoom(16, {}));
        SquareId id = 0;
        if (fits && quad->isLeaf()) {
            StoredLeaf cells;
            for (int y = 0; y < Leaf::side; ++y)
                cells.row(y) = quad->rows()[y];
            addLeaves({&cells, 1}, &id);
        } else if (fits) {
            id = join(quarters);
        }
        if (isShared)
            known.insert(quad.get(), id);
        return id;
    };
    const SquareId id = convert(convert, root);
    return fits && makeRoom(1, {}) ? std::optional(id) : std::nullopt;
}

QuadPtr SquareStore::toQuad(SquareId root) const
{
    QHash<SquareId, QuadPtr> known;
    const auto convert = [&](const auto &self, SquareId id) -> QuadPtr {
        if (id == 0)
            return nullptr;
        return memoised(known, id, [&] {
            if (id & leafBit)
                return leafOf([&](int y) { return leaf(id).row(y); });
            return joinEach([&](int corner) { return self(self, branch(id).quarters[corner]); });
        });
    };
    return convert(convert, root);
}

} // namespace stonecell::life
