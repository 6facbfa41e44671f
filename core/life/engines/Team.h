#pragma once

#include "core/jobs/Job.h"

#include <functional>
#include <memory>

namespace stonecell::life {

/// The threads of one engine: the caller, and helpers that oneTBB lends. None starts before there is work to share.
class Team
{
public:
    explicit Team(int threads);
    ~Team();
    Q_DISABLE_COPY_MOVE(Team)

    int size() const { return m_size; }

    /// Calls a function that shares out work again and again. Until it returns, the helpers stay awake for a moment
    /// after each share, since waking one takes longer than most.
    void gather(const std::function<void()> &function);

    /// Does every share of the work, and returns when all are done. A share tends to go to the same thread each time,
    /// and so finds its data in the cache. It may itself share out work.
    void run(int shares, const std::function<void(int share)> &work);
    /// The same for the numbers below a count, in ranges of at most a length, which whoever is free takes. False if
    /// it is interrupted.
    bool runRanges(size_t count, size_t length, const Job &job,
                   const std::function<void(size_t first, size_t end)> &work);

    /// Has a helper populate memory once it is free. Outside gather(), or with no helper, nothing is done.
    void populate(char *start, size_t bytes);

    /// Which of the threads is asking, from 0 for the caller.
    int member() const;

private:
    struct Arena;

    int m_size;
    std::unique_ptr<Arena> m_arena;
};

} // namespace stonecell::life
