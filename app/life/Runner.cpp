#include "app/life/Runner.h"

#include <cmath>

namespace stonecell::life {
namespace {

/// What it costs to step and count one generation, in leaves. A finite grid may be gone through whole.
double countingCost(const CellPlanes &cells, const Grid &grid)
{
    const double area = double(grid.width) * double(grid.height);
    return std::max({cells.leafCount(), std::min(area / 8192, 2048.0), 32.0});
}

/// Steps singly towards the goal and counts each generation, until the budget of leaves is spent.
Result<void> countTowards(Engine &engine, const Grid &grid, const BigInt &goal, double budget, const Job &job,
                          QList<Populations::Sample> &samples)
{
    while (budget > 0 && engine.generation() < goal && !job.isCancelled()) {
        if (Result<void> stepped = engine.advance(1, job); !stepped)
            return stepped;
        const CellPlanes cells = engine.cells();
        samples.append(Populations::Sample::of(cells, engine.generation()));
        budget -= countingCost(cells, grid);
    }
    return {};
}

} // namespace

Runner::~Runner()
{
    finish(); // while it can still emit a signal
}

void Runner::start(const Pattern &pattern, const Ages &ages, const std::optional<BigInt> &goal, bool counts)
{
    constexpr qint64 mostKeptBytes = qint64(512) << 20; // Every tab has an engine.
    Q_ASSERT(!isActive());
    m_hasEnded = false;
    m_job = Job::watched();
    m_thread = std::thread([this, pattern, ages, goal, counts] {
        const Result<void> result = goal ? runToGoal(pattern, ages, *goal, counts) : runAtPace(pattern, ages);
        if (!result)
            post([&result](Report &report) { report.error = result.error(); });
        if (!result || keptBytes() > mostKeptBytes)
            m_engine.reset();
        m_hasEnded = true;
        emit progressed();
    });
}

Runner::Report Runner::finish()
{
    if (isActive()) {
        std::unique_lock lock(m_mutex);
        m_job.cancel();
        m_settingsChanged.notify_one();
        lock.unlock();
        m_thread.join();
    }
    m_hasEnded = false;
    return takeReport();
}

/// An engine that has only taken single steps is slow to take up long ones, so before a jump it is set up anew.
Result<void> Runner::prepareEngine(const Pattern &pattern, bool jumps)
{
    const bool runsAlike = m_engine && m_inEngine.rule == pattern.rule && m_inEngine.grid == pattern.grid;
    const bool isThere = runsAlike && m_inEngine.generation == pattern.generation && m_inEngine.cells == pattern.cells;
    m_inEngine = pattern;
    if ((isThere && !jumps) || (runsAlike && m_engine->adopt(pattern)))
        return {};
    m_engine.reset();
    return makeEngine(pattern).map([this](EnginePtr made) { m_engine = std::move(made); });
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

Result<void> Runner::runAtPace(const Pattern &pattern, Ages ages)
{
    constexpr double budget = 2'048;
    if (Result<void> prepared = prepareEngine(pattern, false); !prepared)
        return prepared;
    Engine &engine = *m_engine;
    const CellPlanes &cells = m_inEngine.cells;
    const Job step = m_job.until([this] {
        const std::scoped_lock lock(m_mutex);
        return m_hasNewSettings;
    });
    std::unique_lock lock(m_mutex);
    while (!m_job.isCancelled()) {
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
                countTowards(engine, pattern.grid, goal - 1, counts ? budget : 0, step, samples).and_then([&] {
                    return engine.advance(goal - engine.generation(), step);
                });
            m_inEngine = advanced(m_inEngine, engine);
            samples.append(Populations::Sample::of(cells, engine.generation()));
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
        m_settingsChanged.wait_until(lock, m_lastStep + interval,
                                     [this] { return m_hasNewSettings || m_job.isCancelled(); });
    }
    return {};
}

Result<void> Runner::runToGoal(Pattern pattern, const Ages &ages, const BigInt &goal, bool counts)
{
    // A quick step is not cut short by whatever the user does next, and shows no progress.
    constexpr std::chrono::milliseconds moment(50);
    constexpr double budget = 320'000;
    const Clock::time_point started = Clock::now();
    Clock::time_point nextReport = started + 4 * moment;
    const Job way = Job().until([&] {
        const Clock::time_point now = Clock::now();
        if (now >= nextReport) {
            nextReport = now + moment;
            post([this](Report &report) { report.reached = m_engine->generation(); });
        }
        return m_job.isCancelled() && now > started + moment;
    });
    const auto runPart = [&](bool jumps, const std::function<Result<void>()> &part) {
        return prepareEngine(pattern, jumps).and_then([&] {
            Result<void> result = part();
            m_inEngine = pattern = advanced(pattern, *m_engine);
            return result;
        });
    };

    QList<Populations::Sample> samples;
    Result<void> result;
    if (counts && 100 * countingCost(pattern.cells, pattern.grid) <= budget)
        result = runPart(false, [&] { return countTowards(*m_engine, pattern.grid, goal, budget, way, samples); });
    if (result && pattern.generation < goal)
        result =
            runPart(goal > pattern.generation + 1, [&] { return m_engine->advance(goal - pattern.generation, way); });
    post([&](Report &report) {
        if (m_engine || !samples.isEmpty())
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

#include "moc_Runner.cpp"
