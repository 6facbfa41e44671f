#pragma once

#include "core/jobs/Job.h"

#include <QThreadPool>

#include <optional>

class QWidget;

// The window's two ways to keep slow work off its own thread: to wait for it, or to go on meanwhile. A task takes its
// Job, and must own all that it uses.

namespace stonecell {

/// If the task takes more than a moment, a dialog shows its progress. False if the user cancels there: the task is then
/// left to notice that and end.
bool waitFor(QWidget *parent, const QString &label, const std::function<void(const Job &)> &task);

/// The same for a task with a result, which is nothing after Cancel.
template<typename Task>
auto resultOf(QWidget *parent, const QString &label, const Task &task) -> std::optional<decltype(task(Job()))>
{
    const auto result = std::make_shared<std::optional<decltype(task(Job()))>>();
    return waitFor(parent, label, [result, task](const Job &job) { *result = task(job); }) ? std::move(*result)
                                                                                           : std::nullopt;
}

/// Runs one task at a time. Of those that arrive meanwhile, only the latest is kept.
class LatestJob final : public QObject
{
public:
    ~LatestJob() override;

    /// `use` gets the task's result, on this object's thread.
    template<typename Task, typename Use>
    void run(const Task &task, const Use &use)
    {
        m_waiting = [task, use](const Job &job) -> Delivery { return [use, result = task(job)] { use(result); }; };
        startNext();
    }

    bool isBusy() const { return m_running.has_value(); }
    /// Asks the running task to end early. What it has by then is still used.
    void hurry();
    /// Drops all tasks so far. A new one does not do that, or of a steady stream none might ever end.
    void abandon();

private:
    using Delivery = std::function<void()>;

    void startNext();

    std::function<Delivery(const Job &)> m_waiting;
    std::optional<Job> m_running;
    bool m_isAwaited = false;
    QThreadPool m_thread;
};

} // namespace stonecell
