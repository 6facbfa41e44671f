#include "app/life/Runner.h"

#include "core/life/engines/Engine.h"

#include <cmath>

namespace stonecell::life {
namespace {

/// What it costs to step and count one generation, in leaves. A finite grid may be gone through whole.
double countingCost(const CellTree &cells, const Grid &grid)
{
    const double area = double(grid.width) * double(grid.height);
    return std::max({cells.leafCount(), std::min(area / 8192, 2048.0), 32.0});
}

/// Steps singly towards the goal and counts each generation, until the budget of leaves is spent.
Result<void> countTowards(Engine &engine, const Grid &grid, const BigInt &goal, double budget,
                          const Interrupt &isInterrupted, QList<Populations::Sample> &samples)
{
    while (budget > 0 && engine.generation() < goal && !isInterrupted()) {
        if (Result<void> stepped = engine.advance(1, isInterrupted); !stepped)
            return stepped;
        const CellTree cells = engine.cells();
        samples.append({engine.generation(), cells.population()});
        budget -= countingCost(cells, grid);
    }
    return {};
}

} // namespace

Runner::~Runner()
{
    m_thread = {}; // It stops, and is joined, while it can still emit a signal.
}

void Runner::start(const Pattern &pattern, const Ages &ages, const std::optional<BigInt> &goal, bool counts)
{
    Q_ASSERT(!isActive());
    m_hasEnded = false;
    m_thread = std::jthread([this, pattern, ages, goal, counts](const std::stop_token &stop) {
        const Result<void> result =
            goal ? runToGoal(pattern, ages, *goal, counts, stop) : runAtPace(pattern, ages, stop);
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

Result<void> Runner::runAtPace(const Pattern &pattern, Ages ages, const std::stop_token &stop)
{
    constexpr double budget = 2'048;
    const Result<EnginePtr> made = makeEngine(pattern);
    if (!made)
        return failure(made);
    Engine &engine = **made;
    CellTree cells = pattern.cells;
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
            const BigInt goal = engine.generation() + powerOfTwo(pace.exponent);
            const bool counts = std::ldexp(countingCost(cells, pattern.grid), pace.exponent) <= budget;
            QList<Populations::Sample> samples;
            Result<void> result =
                countTowards(engine, pattern.grid, goal - 1, counts ? budget : 0, isOutdated, samples).and_then([&] {
                    return engine.advance(goal - engine.generation(), isOutdated);
                });
            cells = engine.cells();
            samples.append({engine.generation(), cells.population()});
            if (pace.exponent == 0)
                ages.follow(cells, engine.generation());
            else
                ages = {};
            post([&](Report &report) {
                report.frame = {cells, engine.generation(), ages};
                report.samples += samples;
            });
            if (!result)
                return result;
        }

        lock.lock();
        m_settingsChanged.wait_until(lock, stop, m_lastStep + interval, [this] { return m_hasNewSettings; });
    }
    return {};
}

Result<void> Runner::runToGoal(Pattern pattern, const Ages &ages, const BigInt &goal, bool counts,
                               const std::stop_token &stop)
{
    // A quick step is not cut short by whatever the user does next, and shows no progress.
    constexpr std::chrono::milliseconds moment(50);
    constexpr double budget = 320'000;
    const Clock::time_point started = Clock::now();
    Clock::time_point nextReport = started + 4 * moment;
    EnginePtr engine;
    const auto isInterrupted = [&] {
        const Clock::time_point now = Clock::now();
        if (now >= nextReport) {
            nextReport = now + moment;
            post([&engine](Report &report) { report.reached = engine->generation(); });
        }
        return stop.stop_requested() && now > started + moment;
    };
    // Each leg has an engine of its own, since one that began with single steps is slow to take up long ones.
    const auto runLeg = [&](const std::function<Result<void>()> &leg) {
        engine.reset();
        return makeEngine(pattern).and_then([&](EnginePtr made) {
            engine = std::move(made);
            Result<void> result = leg();
            pattern = advanced(pattern, *engine);
            return result;
        });
    };

    QList<Populations::Sample> samples;
    Result<void> result;
    if (counts && 100 * countingCost(pattern.cells, pattern.grid) <= budget)
        result = runLeg([&] { return countTowards(*engine, pattern.grid, goal, budget, isInterrupted, samples); });
    if (result && pattern.generation < goal)
        result = runLeg([&] { return engine->advance(goal - engine->generation(), isInterrupted); });
    post([&](Report &report) {
        if (engine || !samples.isEmpty())
            report.frame = {pattern.cells, pattern.generation, ages};
        report.samples += samples;
    });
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
