#pragma once

#include <QtGlobal>

#include <atomic>
#include <functional>
#include <thread>
#include <vector>

namespace stonecell::life {

/// Threads that work together in rounds of a few dozen microseconds, which is less than it takes to wake a sleeping
/// thread. So between rounds they spin for a moment before they sleep. They start with the first round.
class ThreadTeam
{
public:
    explicit ThreadTeam(int size) : m_size(size) {}
    ~ThreadTeam();
    Q_DISABLE_COPY_MOVE(ThreadTeam)

    int size() const { return m_size; }

    /// Calls the job once for each member, the calling thread being member 0, and returns when all have finished.
    void run(const std::function<void(int member)> &job);

private:
    void serve(int member);

    int m_size;
    const std::function<void(int)> *m_job = nullptr; ///< null to dismiss the team
    std::atomic<unsigned> m_round = 0;
    std::atomic<unsigned> m_unfinished = 0;
    std::vector<std::jthread> m_helpers;
};

} // namespace stonecell::life
