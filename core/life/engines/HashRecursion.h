#pragma once

#include "core/life/engines/HashLeaves.h"

namespace stonecell::life {

/// Works out the result of a square, which HashEngine.h explains, on the threads of a team.
///
/// The time goes on looking squares up in memory, so a batch of squares goes through each stage together, and the waits
/// overlap. While a thread has nothing to do, another gives it part of its batch. They share the store, and each result
/// as soon as it is there. One that needs a result that another has in hand waits only for a moment, and then works
/// it out too, so none depends on another getting anywhere.
class HashRecursion
{
public:
    /// Why it stopped short.
    enum class Halt { None, Cancelled, StoreIsFull };

    HashRecursion(SquareStore &store, HashLeaves &leaves, Team &team, qint64 memoryBytes);

    /// After 2^exponent generations. If it halts, asking again once there is room goes on from where it was, since all
    /// the results so far are known.
    tl::expected<SquareId, Halt> resultOf(SquareId square, int level, int exponent, bool startsOdd, const Job &job);

    /// The squares that it had in hand when it last halted, and their results. Collecting garbage should keep them.
    std::vector<SquareId> takeUnfinished() { return std::exchange(m_unfinished, {}); }

private:
    using Squares = std::span<const SquareId>;

    /// What one thread has to itself.
    struct alignas(128) Worker
    {
        int member = 0;
        std::vector<std::vector<SquareId>> lists; ///< a stack, which keeps its memory
        size_t listsInUse = 0;
        std::vector<Quarters> keys;
        quint32 claimCount = 0;
        Branch unclaimed{}; ///< takes the claims that are not made
        size_t sincePoll = 0;
        int sharesOpen = 0;
    };
    class List;

    quint32 tagAt(int level) const;
    void findResults(Worker &worker, Squares ids, SquareId *results, int level);
    void compute(Worker &worker, std::span<SquareId> batch, int level);
    size_t cutForHelper(const Worker &worker, std::span<SquareId> batch, int level);
    void share(Worker &worker, const std::array<std::span<SquareId>, 2> &parts, int level);
    void computeBranches(Worker &worker, Squares batch, SquareId *results, int level);
    void computeLeaves(Worker &worker, Squares batch, SquareId *results);
    void splitInNine(Worker &worker, Squares batch, SquareId *nine);
    void takeNineMiddles(Worker &worker, Squares batch, SquareId *middles, int level);
    void poll(Worker &worker, size_t squares);
    void keep(Squares squares);

    SquareStore &m_store;
    HashLeaves &m_leaves;
    Team &m_team;
    int m_kernelLevel; ///< that of four leaves
    size_t m_largestBatch;
    std::vector<Worker> m_workers;

    // Of the step in hand.
    int m_exponent = 0;
    bool m_startsOdd = false;
    const Job *m_job = nullptr;
    std::atomic<Halt> m_halt = Halt::None;
    alignas(128) std::atomic<int> m_idleThreads = 0;
    alignas(128) std::mutex m_mutex; ///< for the job and the unfinished squares
    std::vector<SquareId> m_unfinished;
};

} // namespace stonecell::life
