#include "core/life/engines/Team.h"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>
#include <atomic>

namespace stonecell::life {
namespace {

constexpr int mostThreads = 256;

} // namespace

struct Team::Arena : tbb::task_arena
{
    using task_arena::task_arena;
};

Team::Team(int threads) : m_size(std::clamp(threads, 1, mostThreads)), m_arena(std::make_unique<Arena>(m_size)) {}

Team::~Team() = default;

void Team::run(int shares, const std::function<void(int)> &work)
{
    if (shares == 1)
        return work(0);
    gather([&] { tbb::parallel_for(0, shares, work, tbb::static_partitioner()); });
}

void Team::gather(const std::function<void()> &function)
{
    if (m_size == 1)
        return function();
    // Otherwise oneTBB would lend no more threads than there are cores, whatever was asked for.
    static const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, mostThreads);
    m_arena->execute(function);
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
        gather([&] { tbb::parallel_for(size_t(0), ranges, runRange, tbb::simple_partitioner()); });
    } else {
        for (size_t range = 0; range < ranges; ++range)
            runRange(range);
    }
    return !isCancelled;
}

int Team::member()
{
    return std::max(tbb::this_task_arena::current_thread_index(), 0);
}

} // namespace stonecell::life
