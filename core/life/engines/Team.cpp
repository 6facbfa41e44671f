#include "core/life/engines/Team.h"

#include "core/io/System.h"

#include <QScopedValueRollback>
#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>
#include <oneapi/tbb/task_group.h>

#include <algorithm>
#include <atomic>

#ifdef STONECELL_TSAN
#include <sanitizer/tsan_interface.h>
#endif

namespace stonecell::life {
namespace {

constexpr int mostThreads = 256;

/// oneTBB ends the program if it cannot start a thread, and each takes address space for a stack and a heap.
int startable(int threads)
{
    constexpr qint64 bytesEach = qint64(512) << 20;
    return int(std::clamp<qint64>(std::min<qint64>(threads, os::addressLimit() / bytesEach), 1, mostThreads));
}

template<class Partitioner>
void forEachAtOnce(size_t count, const auto &work)
{
#ifdef STONECELL_TSAN
    // ThreadSanitizer cannot see into oneTBB, so it is told that the tasks start after the call and end within it.
    char start = 0;
    char end = 0;
    __tsan_release(&start);
    const auto task = [&](size_t index) {
        __tsan_acquire(&start);
        work(index);
        __tsan_release(&end);
    };
    tbb::parallel_for(size_t(0), count, task, Partitioner());
    __tsan_acquire(&end);
#else
    tbb::parallel_for(size_t(0), count, work, Partitioner());
#endif
}

} // namespace

struct Team::Arena : tbb::task_arena
{
    using task_arena::task_arena;

    tbb::task_group *chores = nullptr; ///< while the team is gathered
};

Team::Team(int threads) : m_size(startable(threads)), m_arena(std::make_unique<Arena>(m_size)) {}

Team::~Team() = default;

void Team::run(int shares, const std::function<void(int)> &work)
{
    if (shares == 1)
        return work(0);
    gather([&] { forEachAtOnce<tbb::static_partitioner>(shares, work); });
}

void Team::gather(const std::function<void()> &function)
{
    if (m_size == 1 || m_arena->chores)
        return function();
    // Otherwise oneTBB would lend no more threads than there are cores, whatever was asked for.
    static const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, mostThreads);
    m_arena->execute([&] {
        tbb::task_group chores;
        const QScopedValueRollback gathered(m_arena->chores, &chores);
        chores.run_and_wait(function);
    });
}

void Team::populate(char *start, size_t bytes)
{
    // In pieces, so that a thread that only waits for another is not kept long.
    for (size_t done = 0; m_arena->chores && done < bytes; done += os::hugePage)
        m_arena->chores->run([=] { os::populate(start + done, std::min(os::hugePage, bytes - done)); });
}

bool Team::runRanges(size_t count, size_t length, const Job &job, const std::function<void(size_t, size_t)> &work)
{
    std::atomic<bool> isCancelled = false;
    const auto runRange = [&](size_t range) {
        if (range > 0 && member() == 0 && job.isCancelled())
            isCancelled = true;
        if (!isCancelled)
            work(range * length, std::min(range * length + length, count));
    };
    const size_t ranges = (count + length - 1) / length;
    if (ranges > 1 && m_size > 1) {
        gather([&] { forEachAtOnce<tbb::simple_partitioner>(ranges, runRange); });
    } else {
        for (size_t range = 0; range < ranges; ++range)
            runRange(range);
    }
    return !isCancelled;
}

int Team::member() const
{
    return m_size == 1 ? 0 : std::max(tbb::this_task_arena::current_thread_index(), 0);
}

} // namespace stonecell::life
