#pragma once

#include "core/life/Ages.h"
#include "core/life/Pattern.h"
#include "core/life/Populations.h"

#include <QObject>

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace stonecell::life {

class Engine;

struct Pace
{
    int stepsPerSecond = 20;
    int exponent = 0; ///< A step is 2^exponent generations.
};

/// What there is to show of a running pattern.
struct Frame
{
    CellTree cells;
    BigInt generation;
    Ages ages;
};

/// Runs a pattern on a thread of its own, which owns the engine. The newest frame waits in a mailbox with one slot,
/// so a slow window never holds up the run, and a fast run never floods the window.
class Runner final : public QObject
{
    Q_OBJECT

public:
    /// What has happened since the last report was taken.
    struct Report
    {
        std::optional<Frame> frame;
        QList<Populations::Sample> samples;
        std::optional<BigInt> reached; ///< on the way to a goal, where there are no frames
        std::optional<Diagnostic> error;
    };

    ~Runner() override;

    /// Whether there is a run for finish() to collect.
    bool isActive() const { return m_thread.joinable(); }

    /// Runs at the pace until finish(), or as fast as it can to a goal. No run may be active.
    /// The report has the population of every generation on the way, for as long as that costs little.
    void start(const Pattern &pattern, const Ages &ages, const std::optional<BigInt> &goal = {}, bool counts = true);
    /// Ends the run at a whole generation, which is the report's frame unless the run could not start.
    Report finish();
    /// Whether the run has ended by itself, so that finish() will not wait.
    bool hasEnded() const { return m_hasEnded; }

    void setPace(Pace pace);

    Report takeReport();

signals:
    /// There is a report to take, or the run has ended. It comes from the runner's thread.
    void progressed();

private:
    using Clock = std::chrono::steady_clock;

    Result<void> runAtPace(const Pattern &pattern, Ages ages, const std::stop_token &stop);
    Result<void> runToGoal(Pattern pattern, const Ages &ages, const BigInt &goal, bool counts,
                           const std::stop_token &stop);
    void post(const std::function<void(Report &)> &write);

    std::mutex m_mutex; ///< guards the members down to the mailbox
    std::condition_variable_any m_settingsChanged;
    Pace m_pace;
    bool m_hasNewSettings = false;
    bool m_hasMail = false;
    Report m_mailbox;

    std::atomic<bool> m_hasEnded = false;
    Clock::time_point m_lastStep; ///< the thread's own; it outlasts a run, so that a restart keeps the pace
    std::jthread m_thread;
};

} // namespace stonecell::life
