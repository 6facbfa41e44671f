#include "core/life/engines/ThreadTeam.h"

#include <chrono>

namespace stonecell::life {
namespace {

void waitFor(const std::atomic<unsigned> &counter, unsigned wanted)
{
    using Clock = std::chrono::steady_clock;
    const Clock::time_point sleepTime = Clock::now() + std::chrono::microseconds(200);
    for (unsigned seen = counter; seen != wanted; seen = counter) {
        if (Clock::now() < sleepTime)
            std::this_thread::yield();
        else
            counter.wait(seen);
    }
}

} // namespace

ThreadTeam::~ThreadTeam()
{
    m_job = nullptr;
    ++m_round;
    m_round.notify_all();
}

void ThreadTeam::run(const std::function<void(int)> &job)
{
    while (std::ssize(m_helpers) < m_size - 1)
        m_helpers.emplace_back(&ThreadTeam::serve, this, int(m_helpers.size()) + 1);
    m_job = &job;
    m_unfinished = m_size - 1;
    ++m_round;
    m_round.notify_all();
    job(0);
    waitFor(m_unfinished, 0);
}

void ThreadTeam::serve(int member)
{
    for (unsigned round = 1;; ++round) {
        waitFor(m_round, round);
        if (!m_job)
            return;
        (*m_job)(member);
        --m_unfinished;
        m_unfinished.notify_one();
    }
}

} // namespace stonecell::life
