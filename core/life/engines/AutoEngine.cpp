#include "core/life/engines/AutoEngine.h"

#include "core/life/engines/HashEngine.h"
#include "core/life/engines/TileEngine.h"

#include <QElapsedTimer>
#include <QSet>

#include <cmath>

namespace stonecell::life {
namespace {

constexpr double shortestTrial = 0.004;
/// What either engine needs to take a pattern in and show its pace.
constexpr double secondsPerLeaf = 12e-6;

class Stopwatch
{
public:
    Stopwatch() { m_timer.start(); }
    double seconds() const { return double(m_timer.nsecsElapsed() + 1) / 1e9; }

private:
    QElapsedTimer m_timer;
};

/// Whether the tree already shares most of its leaves, as that of a macrocell file or of an earlier run may.
bool isRepetitive(const CellTree &cells)
{
    const double mostDistinct = cells.leafCount() / 4;
    double distinct = 0;
    QSet<const Quad *> seen;
    std::vector<const Quad *> waiting{cells.root().get()};
    while (!cells.isEmpty() && !waiting.empty() && distinct <= mostDistinct) {
        const Quad *quad = waiting.back();
        waiting.pop_back();
        distinct += quad->isLeaf();
        for (int corner = 0; corner < 4 && !quad->isLeaf(); ++corner) {
            const QuadPtr &child = quad->children()[corner];
            if (!child || (child.use_count() > 1 && seen.contains(child.get())))
                continue;
            if (child.use_count() > 1)
                seen.insert(child.get());
            waiting.push_back(child.get());
        }
    }
    return distinct <= mostDistinct;
}

} // namespace

AutoEngine::AutoEngine(const Pattern &pattern, const EngineOptions &options)
    : Engine(pattern), m_pattern(pattern), m_options(options), m_nextTrialSeconds(shortestTrial)
{}

Result<void> AutoEngine::Runner::runStint(const BigInt &most, const Interrupt &isInterrupted)
{
    constexpr double tileStintSeconds = 0.004;
    const BigInt before = engine->generation();
    const BigInt length = hash ? hash->nextStep(most) : std::min(most, tileStint);
    const Stopwatch watch;
    Result<void> result = engine->advance(length, isInterrupted);
    if (engine->generation() - before == length)
        generationsPerSecond = toDouble(length) / watch.seconds();
    if (length == tileStint && watch.seconds() < tileStintSeconds)
        tileStint *= 2;
    else if (tileStint > 8 && watch.seconds() > 4 * tileStintSeconds)
        tileStint /= 2;
    return result;
}

Result<AutoEngine::Runner> AutoEngine::makeRunner(bool hashes, qint64 memoryBytes) const
{
    const EngineOptions options{.threads = m_options.threads, .memoryBytes = memoryBytes};
    return (hashes ? HashEngine::make : TileEngine::make)(m_pattern, options).map([](EnginePtr engine) {
        auto *hash = dynamic_cast<HashEngine *>(engine.get());
        return Runner{std::move(engine), hash};
    });
}

/// Falls back on the other engine if the pattern does not fit this one.
Result<void> AutoEngine::start(bool hashes)
{
    m_lead = {};
    Result<Runner> runner = makeRunner(hashes, m_options.memoryBytes);
    if (!runner)
        runner = makeRunner(!hashes, m_options.memoryBytes);
    if (!runner)
        return outOfMemory(m_options);
    m_lead = std::move(*runner);
    return {};
}

/// A run that is very long for its pattern will mostly be spent after any chaos has died down.
bool AutoEngine::looksRegular(const BigInt &generations) const
{
    return (generations > 4096 && generations > 256 * m_pattern.cells.population()) || isRepetitive(m_pattern.cells);
}

Result<void> AutoEngine::advance(const BigInt &generations, const Interrupt &isInterrupted)
{
    ++m_calls;
    const BigInt end = m_generation + generations;
    while (m_generation < end && !isInterrupted()) {
        if (!m_lead.engine) {
            if (Result<void> started = start(m_restartsHashing ? *m_restartsHashing : looksRegular(generations));
                !started)
                return started;
        }
        const Stopwatch watch;
        Result<void> result = m_lead.runStint(end - m_generation, isInterrupted);
        m_leadSeconds += watch.seconds();
        m_generation = m_lead.engine->generation();
        if (result) {
            if (const double seconds = trialBudget(end - m_generation); seconds > 0 && !isInterrupted())
                runTrial(seconds, end, generations, isInterrupted);
            continue;
        }
        // Two engines that both stop within a few generations are not getting anywhere.
        if (m_lastHandOver && m_generation - *m_lastHandOver < 64)
            return result;
        m_lastHandOver = m_generation;
        m_pattern = advanced(m_pattern, *m_lead.engine);
        if (Result<void> started = start(!m_lead.hash); !started)
            return started;
    }
    return {};
}

/// How long a trial could now be afforded; 0 if none is due.
double AutoEngine::trialBudget(const BigInt &left) const
{
    const double ahead = toDouble(left) / m_lead.generationsPerSecond;
    // Hashing starts slowly, so in a run long enough to repay that, it gets a share of the time that tiles would still
    // need. Tiles show their pace at once.
    const bool isLong = toDouble(left) > 16 * Quad::leafSide * std::sqrt(m_pattern.cells.leafCount());
    const double advance = !m_lead.hash && isLong ? std::min(ahead / 8, m_leadSeconds / 2 - m_trialSeconds) : 0;
    double seconds = std::max(m_leadSeconds / 24 - m_trialSeconds, advance);
    if (m_lead.hash)
        seconds = std::min(seconds, 2 * m_nextTrialSeconds);
    // Whoever asks again and again will go on asking.
    return seconds >= m_nextTrialSeconds && (m_calls > 1 || ahead > 4 * seconds) ? seconds : 0;
}

void AutoEngine::runTrial(double seconds, const BigInt &end, const BigInt &asked, const Interrupt &isInterrupted)
{
    const Stopwatch watch;
    m_pattern = advanced(m_pattern, *m_lead.engine);
    const double needed = 2 * watch.seconds() + m_pattern.cells.leafCount() * secondsPerLeaf;
    if (needed > seconds) {
        m_trialSeconds += watch.seconds();
        m_nextTrialSeconds = std::clamp(needed, 1.5 * seconds, 30 * seconds);
        return;
    }

    Result<Runner> rival = makeRunner(!m_lead.hash, m_options.memoryBytes - bytesUsed());
    const auto pace = [&] { return rival->generationsPerSecond / m_lead.generationsPerSecond; };
    const auto wins = [&] { return rival && pace() > 1.2; };
    // One that is close behind is given longer.
    const auto isOver = [&] { return watch.seconds() > (pace() > 0.25 ? 3 : 1) * seconds || isInterrupted(); };
    for (int stints = 0; rival && !isOver() && (stints < 3 || !wins()); ++stints) {
        if (!rival->runStint(asked, isOver))
            break;
    }
    m_trialSeconds += watch.seconds();
    m_nextTrialSeconds = 1.4 * seconds;
    if (!wins())
        return;
    // The rival had only the memory that the lead left it, so if that was much less it starts afresh with all.
    if (rival->engine->generation() <= end && bytesUsed() < m_options.memoryBytes / 8) {
        m_lead = std::move(*rival);
        m_generation = m_lead.engine->generation();
    } else {
        m_lead = {};
        m_restartsHashing = rival->hash != nullptr;
    }
}

} // namespace stonecell::life
