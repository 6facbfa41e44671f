#include "core/life/engines/HashRecursion.h"

namespace stonecell::life {
namespace {

/// Thrown to leave the recursion once it has halted.
struct Halted
{};

constexpr qint64 largestBatch = 256;
constexpr int mostPauses = 500; ///< some twenty microseconds

/// In place of a tag: some thread has the square in a batch. It is only a hint, and may outlive a halt.
constexpr quint32 claimBit = quint32(1) << 31;

/// The square of two by two at a place in a grid that is `side` wide.
template<size_t side>
Quarters quartersAt(const SquareId *grid, size_t x, size_t y)
{
    const SquareId *corner = grid + y * side + x;
    return {{corner[0], corner[1], corner[side], corner[side + 1]}};
}

std::array<SquareId, 16> sixteenthsOf(const SquareStore &store, const Quarters &quarters)
{
    std::array<SquareId, 16> parts;
#pragma GCC unroll 16
    for (size_t i = 0; i < parts.size(); ++i)
        parts[i] = store.branch(quarters[i / 8 * 2 + i % 4 / 2]).quarters[i / 4 % 2 * 2 + i % 2];
    return parts;
}

/// Puts squares that overlap, which then have a quarter in common, next to each other. Gives the place between two such
/// groups that is nearest the middle, or 0 if all are one.
size_t separate(const SquareStore &store, std::span<SquareId> squares)
{
    const auto imbalance = [&](size_t cut) { return std::max(cut, squares.size() - cut); };
    size_t best = 0;
    for (auto member = squares.begin(), groupEnd = member; member != squares.end(); ++member) {
        if (member == groupEnd) {
            best = std::min(best, size_t(groupEnd - squares.begin()),
                            [&](size_t one, size_t other) { return imbalance(one) < imbalance(other); });
            ++groupEnd;
        }
        const Quarters &own = store.branch(*member).quarters;
        groupEnd = std::partition(groupEnd, squares.end(), [&](SquareId other) {
            return std::ranges::any_of(store.branch(other).quarters, [&own](SquareId quarter) {
                return quarter != 0 && std::ranges::count(own, quarter) > 0;
            });
        });
    }
    return best;
}

} // namespace

/// Room for ids, for as long as a scope lasts. The stack itself would not hold those of thousands of levels.
class HashRecursion::List
{
public:
    List(Worker &worker, size_t size) : m_worker(worker)
    {
        if (worker.listsInUse == worker.lists.size())
            worker.lists.emplace_back();
        std::vector<SquareId> &ids = worker.lists[worker.listsInUse++];
        if (ids.size() < size)
            ids.resize(2 * size);
        m_next = ids.data();
    }
    ~List() { --m_worker.listsInUse; }
    Q_DISABLE_COPY_MOVE(List)

    SquareId *take(size_t count) { return std::exchange(m_next, m_next + count); }

private:
    Worker &m_worker;
    SquareId *m_next;
};

HashRecursion::HashRecursion(SquareStore &store, HashLeaves &leaves, Team &team, qint64 memoryBytes)
    : m_store(store),
      m_leaves(leaves),
      m_team(team),
      m_kernelLevel(leaves.level() + 1),
      // What is in hand cannot be collected.
      m_largestBatch(std::clamp<qint64>((memoryBytes >> 20) / team.size(), 1, largestBatch)),
      m_workers(team.size())
{
    for (int member = 0; member < team.size(); ++member) {
        m_workers[member].member = member;
        m_workers[member].keys.resize(9 * m_largestBatch);
    }
}

tl::expected<SquareId, HashRecursion::Halt> HashRecursion::resultOf(SquareId square, int level, int exponent,
                                                                    bool startsOdd, const Job &job)
{
    m_exponent = exponent;
    m_startsOdd = startsOdd;
    m_job = &job;
    m_halt = Halt::None;
    m_idleThreads = m_team.size() - 1;
    m_unfinished.clear();
    try {
        SquareId result = 0;
        findResults(m_workers.front(), {&square, 1}, &result, level);
        return result;
    } catch (const Halted &) {
        return tl::unexpected(m_halt.load());
    }
}

/// A square too small for the step goes as far as it can, so its result serves every longer step too.
quint32 HashRecursion::tagAt(int level) const
{
    return 2 * quint32(std::min(m_exponent, level - 2) + 1) + m_startsOdd;
}

void HashRecursion::findResults(Worker &worker, Squares ids, SquareId *results, int level)
{
    const quint32 tag = tagAt(level);
    Branch *const branches = &m_store.branch(0);
    List list(worker, 2 * ids.size());

    // The loops have no branches, since whether a result is known cannot be predicted.
    std::span unknown(list.take(ids.size()), ids.size());
    size_t count = 0;
    for (size_t i = 0; i < ids.size(); ++i) {
        const SquareId id = ids[i];
        const Future future = branches[id].future();
        results[i] = future.result;
        unknown[count] = quint32(i);
        count += future.tag != (id != 0 ? tag : 0);
    }

    // What another thread has claimed is left for a second round, by when it may be known.
    SquareId *const batch = list.take(ids.size());
    for (quint32 leftToOthers = claimBit; count > 0; leftToOthers = 0) {
        unknown = unknown.first(std::exchange(count, 0));
        const Future claim{0, claimBit | ++worker.claimCount << 8 | worker.member};
        for (const quint32 i : unknown) {
            Branch *square = branches + (batch[count] = ids[i]);
            const quint32 seen = square->future().tag;
            const bool takes = (seen != tag) & (seen != claim.tag) & ((seen & leftToOthers) == 0);
            (takes ? square : &worker.unclaimed)->setFuture(claim);
            count += takes;
        }
        if (count > 0)
            compute(worker, {batch, std::exchange(count, 0)}, level);
        for (const quint32 i : unknown) {
            const Future future = branches[ids[i]].future();
            results[i] = future.result;
            unknown[count] = i;
            count += future.tag != tag;
        }
        // Threads that each work out all that the other does, down to the leaves, are slower than one.
        int patience = mostPauses;
        for (const quint32 i : unknown.first(count)) {
            for (; patience > 0 && branches[ids[i]].future().tag != tag; --patience)
                hwy::Pause();
        }
    }
}

void HashRecursion::compute(Worker &worker, std::span<SquareId> batch, int level)
{
    if (const size_t cut = cutForHelper(worker, batch, level))
        return share(worker, {batch.first(cut), batch.subspan(cut)}, level);
    if (batch.size() > m_largestBatch) {
        compute(worker, batch.first(batch.size() / 2), level);
        return compute(worker, batch.subspan(batch.size() / 2), level);
    }
    poll(worker, batch.size());
    List list(worker, batch.size());
    SquareId *const results = list.take(batch.size());
    try {
        level == m_kernelLevel ? computeLeaves(worker, batch, results) : computeBranches(worker, batch, results, level);
    } catch (const StoreIsFull &) {
        Halt none = Halt::None;
        m_halt.compare_exchange_strong(none, Halt::StoreIsFull);
        throw Halted();
    }
    const quint32 tag = tagAt(level);
    for (size_t i = 0; i < batch.size(); ++i)
        m_store.branch(batch[i]).setFuture({results[i], tag});
}

/// Reserves a helper and says where its part starts, or else gives 0.
///
/// The squares of one reaction overlap, so two threads that each had some would do much the same. That matters little
/// in a wide batch, but a narrow one is cut only between reactions, and only if its squares are large enough to repay
/// handing them over.
size_t HashRecursion::cutForHelper(const Worker &worker, std::span<SquareId> batch, int level)
{
    constexpr size_t squaresInWideBatch = 24;
    constexpr size_t fewestSquaresEach = 3;
    constexpr int fewestLevelsIfWide = 2;
    constexpr int fewestLevelsIfNarrow = 7;
    constexpr int mostSharesOpen = 64; // Each takes its part of the stack.
    const bool isWide = batch.size() >= squaresInWideBatch;
    if (level < m_kernelLevel + (isWide ? fewestLevelsIfWide : fewestLevelsIfNarrow)
        || batch.size() < 2 * fewestSquaresEach || worker.sharesOpen >= mostSharesOpen)
        return 0;
    int idle = m_idleThreads.load(std::memory_order_relaxed);
    const size_t cut = idle <= 0 ? 0 : isWide ? batch.size() / 2 : separate(m_store, batch);
    const bool isWorthIt = std::min(cut, batch.size() - cut) >= fewestSquaresEach;
    return isWorthIt && m_idleThreads.compare_exchange_strong(idle, idle - 1) ? cut : 0;
}

void HashRecursion::share(Worker &worker, const std::array<std::span<SquareId>, 2> &parts, int level)
{
    ++worker.sharesOpen;
    m_team.run(2, [&](int part) {
        try {
            compute(m_workers[m_team.member()], parts[part], level);
        } catch (const Halted &) { // NOLINT(bugprone-empty-catch): it goes on below, in the thread that shared
        }
        ++m_idleThreads;
    });
    --m_idleThreads;
    --worker.sharesOpen;
    if (m_halt != Halt::None)
        throw Halted();
}

void HashRecursion::computeBranches(Worker &worker, Squares batch, SquareId *results, int level)
{
    const size_t count = batch.size();
    Quarters *const keys = worker.keys.data();
    for (const SquareId id : batch) {
        for (const SquareId quarter : m_store.branch(id).quarters)
            hwy::Prefetch(&m_store.branch(quarter).known);
    }
    List list(worker, 22 * count);
    SquareId *const later = list.take(9 * count);
    Squares nine;
    Squares four;
    try {
        if (m_exponent >= level - 2) {
            SquareId *const parts = list.take(9 * count);
            splitInNine(worker, batch, parts);
            nine = {parts, 9 * count};
            findResults(worker, nine, later, level - 1);
        } else {
            takeNineMiddles(worker, batch, later, level - 1);
        }

        for (size_t i = 0; i < count; ++i) {
#pragma GCC unroll 4
            for (size_t place = 0; place < 4; ++place)
                keys[4 * i + place] = quartersAt<3>(later + 9 * i, place % 2, place / 2);
        }
        SquareId *const parts = list.take(4 * count);
        m_store.addBranches({keys, 4 * count}, parts, worker.member);
        four = {parts, 4 * count};
        findResults(worker, four, later, level - 1);

        for (size_t i = 0; i < count; ++i)
            keys[i] = quartersAt<2>(later + 4 * i, 0, 0);
        m_store.addBranches({keys, count}, results, worker.member);
    } catch (...) {
        keep(nine);
        keep(four);
        throw;
    }
}

void HashRecursion::computeLeaves(Worker &worker, Squares batch, SquareId *results)
{
    for (size_t i = 0; i < batch.size(); ++i)
        worker.keys[i] = m_store.branch(batch[i]).quarters;
    m_leaves.run(std::span(worker.keys).first(batch.size()), 1 << std::min(m_exponent, m_kernelLevel - 2), m_startsOdd,
                 results, worker.member);
}

/// The nine overlapping squares of half the side. Those at the corners are the quarters themselves.
void HashRecursion::splitInNine(Worker &worker, Squares batch, SquareId *nine)
{
    const size_t count = batch.size();
    const Branch *const branches = &m_store.branch(0);
    Quarters *keys = worker.keys.data();
    for (const SquareId id : batch) {
        const Quarters quarters = branches[id].quarters;
        const Quarters nw = branches[quarters[NorthWest]].quarters;
        const Quarters ne = branches[quarters[NorthEast]].quarters;
        const Quarters sw = branches[quarters[SouthWest]].quarters;
        const Quarters se = branches[quarters[SouthEast]].quarters;
        *keys++ = {{nw[NorthEast], ne[NorthWest], nw[SouthEast], ne[SouthWest]}};
        *keys++ = {{nw[SouthWest], nw[SouthEast], sw[NorthWest], sw[NorthEast]}};
        *keys++ = {{nw[SouthEast], ne[SouthWest], sw[NorthEast], se[NorthWest]}};
        *keys++ = {{ne[SouthWest], ne[SouthEast], se[NorthWest], se[NorthEast]}};
        *keys++ = {{sw[NorthEast], se[NorthWest], sw[SouthEast], se[SouthWest]}};
    }
    List list(worker, 5 * count);
    SquareId *cross = list.take(5 * count);
    m_store.addBranches(std::span(worker.keys).first(5 * count), cross, worker.member);
    for (size_t i = 0; i < count; ++i, cross += 5) {
        const Quarters corners = branches[batch[i]].quarters;
        std::ranges::copy(std::array{corners[NorthWest], cross[0], corners[NorthEast], cross[1], cross[2], cross[3],
                                     corners[SouthWest], cross[4], corners[SouthEast]},
                          nine + 9 * i);
    }
}

/// What the nine squares of that level would give if no time passed.
void HashRecursion::takeNineMiddles(Worker &worker, Squares batch, SquareId *middles, int level)
{
    const std::span keys = std::span(worker.keys).first(9 * batch.size());
    for (size_t i = 0; i < batch.size(); ++i) {
        const std::array<SquareId, 16> parts = sixteenthsOf(m_store, m_store.branch(batch[i]).quarters);
        for (size_t place = 0; place < 9; ++place) {
            Quarters &square = keys[9 * i + place] = quartersAt<4>(parts.data(), place % 3, place / 3);
            for (int corner = 0; corner < 4 && level > m_kernelLevel; ++corner)
                square[corner] = m_store.branch(square[corner]).quarters[3 - corner];
        }
    }
    if (level == m_kernelLevel)
        m_leaves.run(keys, 0, false, middles, worker.member);
    else
        m_store.addBranches(keys, middles, worker.member);
}

/// Any thread may be the only one at work, so each asks the job, though never two at once.
void HashRecursion::poll(Worker &worker, size_t squares)
{
    constexpr size_t squaresBetweenPolls = 1 << 11;
    if (worker.sincePoll += squares; worker.sincePoll > squaresBetweenPolls) {
        worker.sincePoll = 0;
        if (const std::unique_lock lock(m_mutex, std::try_to_lock); lock && m_job->isCancelled())
            m_halt = Halt::Cancelled;
    }
    if (m_halt.load(std::memory_order_relaxed) != Halt::None)
        throw Halted();
}

void HashRecursion::keep(Squares squares)
{
    const std::scoped_lock lock(m_mutex);
    for (const SquareId id : squares)
        m_unfinished.insert(m_unfinished.end(), {id, m_store.branch(id).future().result});
}

} // namespace stonecell::life
