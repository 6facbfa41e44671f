#pragma once

#include "core/base/Diagnostic.h"

#include <atomic>
#include <memory>

namespace stonecell {

/// The link between a long job on one thread, and whoever shows its progress on another and may cancel it. Whatever can
/// take long has one as its last argument. Copies are the same job.
class Job
{
public:
    /// One that nobody watches, and that runs to its end.
    Job() = default;
    static Job watched();

    /// The same job, which also counts as cancelled while the condition holds. The condition is asked every few
    /// milliseconds, on a working thread. The threads of one Life engine take turns at it.
    Job until(std::function<bool()> condition) const;

    bool isCancelled() const { return (m_condition && m_condition()) || (m_shared && m_shared->isCancelled); }
    /// Fails once the job is cancelled.
    Result<void> check() const;
    /// The same, and reports how far the present stage has come. It is cheap enough for a long loop.
    Result<void> advance(qint64 done, qint64 total) const;

    // For the watcher.
    void cancel() const { m_shared->isCancelled = true; }
    int permille() const { return m_shared->permille; }

private:
    struct Shared
    {
        std::atomic<bool> isCancelled = false;
        std::atomic<int> permille = 0;
    };

    std::shared_ptr<Shared> m_shared;
    std::function<bool()> m_condition;
};

} // namespace stonecell
