#pragma once

#include "core/life/Pattern.h"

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
    qint64 generationsPerStep = 1;
};

/// What there is to show of a running pattern.
struct Frame
{
    CellTree cells;
    BigInt generation;
};

/// Runs a pattern on a thread of its own, which owns the engine. The newest frame waits in a mailbox with one slot,
/// so a slow window never holds up the run, and a fast run never floods the window.
class Runner final : public QObject
{
    Q_OBJECT

public:
    struct Outcome
    {
        Pattern pattern;
        std::optional<Diagnostic> error;
    };

    ~Runner() override;

    /// Whether there is a run for finish() to collect.
    bool isActive() const { return m_thread.joinable(); }

    /// Runs until finish(), or with a count for just so many generations. No run may be active.
    void start(const Pattern &pattern, std::optional<qint64> generations = std::nullopt);
    /// Ends an open run at the next whole generation, or waits for a counted one.
    Outcome finish();
    /// Whether the run has ended by itself, so that finish() will not wait.
    bool hasEnded() const { return m_hasEnded; }

    void setPace(Pace pace);

    std::optional<Frame> takeFrame();

signals:
    /// There is a frame to take, or the run has ended. It comes from the runner's thread.
    void progressed();

private:
    using Clock = std::chrono::steady_clock;

    Result<void> runAtPace(Engine &engine, const std::stop_token &stop);
    void post(const Engine &engine);

    std::mutex m_mutex; ///< guards the members down to the mailbox
    std::condition_variable_any m_settingsChanged;
    Pace m_pace;

    bool m_hasNewSettings = false;
    std::optional<Frame> m_mailbox;

    bool m_isCounted = false;
    std::atomic<bool> m_hasEnded = false;
    // These two are the thread's until it is joined.
    Outcome m_outcome;
    Clock::time_point m_lastStep; ///< outlasts a run, so that a restart keeps the pace
    std::jthread m_thread;
};

} // namespace stonecell::life
