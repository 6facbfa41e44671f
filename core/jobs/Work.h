#pragma once

#include "core/base/Diagnostic.h"

#include <atomic>

namespace stonecell {

/// The link between a long job on one thread, and whoever shows its progress on another and may cancel it.
/// Readers and writers need not pass it on: each thread knows the one that it is doing, if any.
class Work
{
public:
    /// Calls the job on this thread, as this work.
    template<typename Job>
    auto perform(const Job &job)
    {
        Work *const outer = std::exchange(current(), this);
        auto result = job();
        current() = outer;
        return result;
    }

    /// For the long loops of a job, and cheap. It fails once the work is cancelled.
    static Result<void> advance(qint64 done, qint64 total);

    void cancel() { m_isCancelled = true; }
    /// Of the stage that the job is in, from 0 to 1000.
    int permille() const { return m_permille; }

private:
    static Work *&current();

    std::atomic<bool> m_isCancelled = false;
    std::atomic<int> m_permille = 0;
};

} // namespace stonecell
