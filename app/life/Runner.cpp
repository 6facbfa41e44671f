#include "app/life/Runner.h"

#include "core/life/engines/Engine.h"

namespace stonecell::life {

Runner::~Runner()
{
    m_thread = {}; // It stops, and is joined, while it can still emit a signal.
}

void Runner::start(const Pattern &pattern, const Ages &ages, const std::optional<BigInt> &goal)
{
    Q_ASSERT(!isActive());
    m_hasEnded = false;
    m_thread = std::jthread([this, pattern, ages, goal](const std::stop_token &stop) {
        const Result<void> result = makeEngine(pattern).and_then([&](const EnginePtr &engine) {
            return goal ? runToGoal(*engine, ages, *goal, stop) : runAtPace(*engine, ages, stop);
        });
        if (!result)
            post([&result](Report &report) { report.error = result.error(); });
        m_hasEnded = true;
        emit progressed();
    });
}

Runner::Report Runner::finish()
{
    m_thread = {};
    m_hasEnded = false;
    return takeReport();
}

void Runner::setPace(Pace pace)
{
    const std::scoped_lock lock(m_mutex);
    m_pace = pace;
    m_hasNewSettings = true;
    m_settingsChanged.notify_one();
}

Runner::Report Runner::takeReport()
{
    const std::scoped_lock lock(m_mutex);
    m_hasMail = false;
    return std::exchange(m_mailbox, {});
}

Result<void> Runner::runAtPace(Engine &engine, Ages ages, const std::stop_token &stop)
{
    const auto isOutdated = [&] {
        const std::scoped_lock lock(m_mutex);
        return stop.stop_requested() || m_hasNewSettings;
    };
    std::unique_lock lock(m_mutex);
    while (!stop.stop_requested()) {
        const Pace pace = m_pace;
        const auto interval = Clock::duration(std::chrono::seconds(1)) / pace.stepsPerSecond;
        m_hasNewSettings = false;
        lock.unlock();

        if (const Clock::time_point now = Clock::now(); now >= m_lastStep + interval) {
            m_lastStep = now - m_lastStep < 2 * interval ? m_lastStep + interval : now;
            Result<void> result = engine.advance(powerOfTwo(pace.exponent), isOutdated);
            const CellTree cells = engine.cells();
            if (pace.exponent == 0)
                ages.follow(cells, engine.generation());
            else
                ages = {};
            post([&](Report &report) {
                report.frame = {cells, engine.generation(), ages};
                report.samples.append({engine.generation(), cells.population()});
            });
            if (!result)
                return result;
        }

        lock.lock();
        m_settingsChanged.wait_until(lock, stop, m_lastStep + interval, [this] { return m_hasNewSettings; });
    }
    return {};
}

Result<void> Runner::runToGoal(Engine &engine, const Ages &ages, const BigInt &goal, const std::stop_token &stop)
{
    // A quick step is not cut short by whatever the user does next, and shows no progress.
    constexpr std::chrono::milliseconds moment(50);
    const Clock::time_point started = Clock::now();
    Clock::time_point nextReport = started + 4 * moment;
    Result<void> result = engine.advance(goal - engine.generation(), [&] {
        const Clock::time_point now = Clock::now();
        if (now >= nextReport) {
            nextReport = now + moment;
            post([&engine](Report &report) { report.reached = engine.generation(); });
        }
        return stop.stop_requested() && now > started + moment;
    });
    const Frame frame{engine.cells(), engine.generation(), ages};
    post([&frame](Report &report) { report.frame = frame; });
    return result;
}

void Runner::post(const std::function<void(Report &)> &write)
{
    std::unique_lock lock(m_mutex);
    write(m_mailbox);
    const bool hadMail = std::exchange(m_hasMail, true);
    lock.unlock();
    if (!hadMail)
        emit progressed();
}

} // namespace stonecell::life
