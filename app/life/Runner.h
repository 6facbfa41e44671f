#pragma once

#include "core/life/Ages.h"
#include "core/life/Populations.h"
#include "core/life/engines/Engine.h"

#include <QObject>

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace stonecell::life {

struct Pace
{
    int stepsPerSecond = 20;
    int exponent = 0; ///< A step is 2^exponent generations.
};

/// What there is to show of a running pattern.
struct Frame
{
    CellPlanes cells;
    BigInt generation;
    Ages ages;
};

/// Runs a pattern on a thread of its own, with an engine that it keeps across steps and edits. The newest frame waits
/// in a mailbox with one slot, so a slow window never holds up the run, and a fast run never floods the window.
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
    /// Between runs: how much the engine holds that a next run can use.
    qint64 keptBytes() const { return m_engine ? m_engine->bytesUsed() : 0; }

signals:
    /// There is a report to take, or the run has ended. It comes from the runner's thread.
    void progressed();

private:
    using Clock = std::chrono::steady_clock;

    Result<void> runAtPace(const Pattern &pattern, Ages ages);
    Result<void> runToGoal(Pattern pattern, const Ages &ages, const BigInt &goal, bool counts);
    Result<void> prepareEngine(const Pattern &pattern, bool jumps);
    void post(const std::function<void(Report &)> &write);

    std::mutex m_mutex; ///< guards the members down to the mailbox
    std::condition_variable m_settingsChanged;
    Pace m_pace;
    bool m_hasNewSettings = false;
    bool m_hasMail = false;
    Report m_mailbox;

    std::atomic<bool> m_hasEnded = false;
    Job m_job;
    std::thread m_thread;

    // The thread's own, which outlast a run.
    Clock::time_point m_lastStep; ///< so that a restart keeps the pace
    EnginePtr m_engine;
    Pattern m_inEngine;
};

} // namespace stonecell::life
