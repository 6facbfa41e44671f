#include "core/life/engines/AutoEngine.h"

#include "core/life/engines/HashEngine.h"

#include <QElapsedTimer>
#include <QSet>

#include <cmath>

namespace stonecell::life {
namespace {

// Times are in seconds.
constexpr double briefSeconds = 0.004; ///< Tiles run for one to four times this between looks at the clock.
constexpr double shortestTrial = 0.004;
constexpr double trialGrowth = 1.4;
/// Of the lead's time, for all trials.
constexpr double trialShare = 1.0 / 24;
/// Hashing may also borrow this much of the time that tiles would still need, up to a share of what they have had.
constexpr double loanOfTimeAhead = 1.0 / 8;
constexpr double loanOfTimeSpent = 1.0 / 2;
/// A run is long once light could cross the pattern so many times.
constexpr int crossingsOfLongRun = 16;
/// In a single call, a trial must be this much shorter than the rest of the run.
constexpr int runPerTrial = 4;
/// A trial that was too short to take the pattern in is next tried with this much of what it needed, since the pattern
/// may grow, and at most with this multiple of what it had. More could put it off until too little of the run is left.
constexpr double postponementMargin = 1.15;
constexpr double mostPostponement = 30;

// A rival's pace is its speed over the lead's.
constexpr double winningPace = 1.2;
constexpr double closePace = 0.25;
constexpr int extraTimeIfClose = 3;
constexpr double hopelessPace = 0.05;
constexpr int rarityIfHopeless = 4;
constexpr int fewestTrialRuns = 3;
/// A rival is kept only if the lead had taken less of the memory than this.
constexpr double smallMemoryShare = 1.0 / 8;

/// A run looks regular past both of these: in all, and for each live cell.
constexpr int regularGenerations = 4096;
constexpr int regularGenerationsPerCell = 256;
constexpr double repetitiveShare = 1.0 / 4; ///< of distinct leaves
constexpr int fewestGenerationsBetweenHandOvers = 64;

/// What either engine needs to take a pattern in and show its pace.
constexpr double secondsPerLeaf = 10e-6;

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
    const double mostDistinct = cells.leafCount() * repetitiveShare;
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

Result<void> AutoEngine::TimedEngine::runBriefly(const BigInt &most, const Job &job)
{
    const BigInt before = engine->generation();
    const BigInt length = hash ? hash->nextStep(most) : std::min(most, tileGenerations);
    const Stopwatch watch;
    Result<void> result = engine->advance(length, job);
    if (engine->generation() - before == length)
        generationsPerSecond = toDouble(length) / watch.seconds();
    if (length == tileGenerations && watch.seconds() < briefSeconds)
        tileGenerations *= 2;
    else if (tileGenerations > fewestTileGenerations && watch.seconds() > 4 * briefSeconds)
        tileGenerations /= 2;
    return result;
}

Result<AutoEngine::TimedEngine> AutoEngine::makeTimed(bool hashes, qint64 memoryBytes) const
{
    const EngineOptions options{hashes ? EngineKind::Hash : EngineKind::Tiles, m_options.threads, memoryBytes};
    return makeEngine(m_pattern, options).map([](EnginePtr engine) {
        auto *hash = dynamic_cast<HashEngine *>(engine.get());
        return TimedEngine{std::move(engine), hash};
    });
}

/// Falls back on the other engine if the pattern does not fit this one.
Result<void> AutoEngine::start(bool hashes)
{
    m_lead = {};
    Result<TimedEngine> timed = makeTimed(hashes, m_options.memoryBytes);
    if (!timed)
        timed = makeTimed(!hashes, m_options.memoryBytes);
    if (!timed)
        return outOfMemory(m_options);
    m_lead = std::move(*timed);
    return {};
}

/// Tiles have nothing to keep, and a new guess may do better than they did.
bool AutoEngine::adopt(const Pattern &pattern)
{
    if (!m_lead.hash || !m_lead.hash->adopt(pattern))
        return false;
    m_pattern = pattern;
    m_generation = pattern.generation;
    m_lastHandOver.reset();
    return true;
}

bool AutoEngine::isLong(const BigInt &generations) const
{
    return toDouble(generations) > crossingsOfLongRun * Quad::leafSide * std::sqrt(m_pattern.cells.leafCount());
}

/// A run that is very long for its pattern will mostly be spent after any chaos has died down.
bool AutoEngine::looksRegular(const BigInt &generations) const
{
    // A byte a cell is so slow that hashing nearly always wins.
    if (!CompiledRule::canRun(m_pattern))
        return true;
    // Under History every spaceship leaves a trail, which tiles must keep whole, and which hashing shares.
    if (m_pattern.rule.as<History>() && generations > regularGenerations && isLong(generations))
        return true;
    return (generations > regularGenerations && generations > regularGenerationsPerCell * m_pattern.cells.population())
           || isRepetitive(m_pattern.cells.occupied());
}

Result<void> AutoEngine::advance(const BigInt &generations, const Job &job)
{
    ++m_calls;
    const BigInt end = m_generation + generations;
    while (m_generation < end && !job.isCancelled()) {
        if (!m_lead.engine) {
            if (Result<void> started = start(m_restartsHashing ? *m_restartsHashing : looksRegular(generations));
                !started)
                return started;
        }
        const Stopwatch watch;
        Result<void> result = m_lead.runBriefly(end - m_generation, job);
        m_leadSeconds += watch.seconds();
        m_generation = m_lead.engine->generation();
        if (result) {
            if (const double seconds = trialBudget(end - m_generation); seconds > 0 && !job.isCancelled())
                runTrial(seconds, end, generations, job);
            continue;
        }
        // Two engines that both stop within a few generations are not getting anywhere.
        if (m_lastHandOver && m_generation - *m_lastHandOver < fewestGenerationsBetweenHandOvers)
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
    // need, unless it has had its turn. Tiles show their pace at once.
    const double advance = !m_lead.hash && !m_hashingHasLost && isLong(left)
                               ? std::min(ahead * loanOfTimeAhead, m_leadSeconds * loanOfTimeSpent - m_trialSeconds)
                               : 0;
    double seconds = std::max(m_leadSeconds * trialShare - m_trialSeconds, advance);
    if (m_lead.hash)
        seconds = std::min(seconds, 2 * m_nextTrialSeconds);
    // Whoever asks again and again will go on asking.
    return seconds >= m_nextTrialSeconds && (m_calls > 1 || ahead > runPerTrial * seconds) ? seconds : 0;
}

void AutoEngine::runTrial(double seconds, const BigInt &end, const BigInt &asked, const Job &job)
{
    const Stopwatch watch;
    m_pattern = advanced(m_pattern, *m_lead.engine);
    const double needed = 2 * watch.seconds() + m_pattern.cells.leafCount() * secondsPerLeaf;
    if (needed > seconds) {
        m_trialSeconds += watch.seconds();
        m_nextTrialSeconds = std::min(postponementMargin * needed, mostPostponement * seconds);
        return;
    }

    Result<TimedEngine> rival = makeTimed(!m_lead.hash, m_options.memoryBytes - bytesUsed());
    const auto pace = [&] { return rival->generationsPerSecond / m_lead.generationsPerSecond; };
    const auto wins = [&] { return rival && pace() > winningPace; };
    // One that is close behind is given longer.
    const Job trial =
        job.until([&] { return watch.seconds() > (pace() > closePace ? extraTimeIfClose : 1) * seconds; });
    for (int runs = 0; rival && !trial.isCancelled() && (runs < fewestTrialRuns || !wins()); ++runs) {
        if (!rival->runBriefly(asked, trial))
            break;
    }
    // Tiles do not gather speed as hashing does, so if they are far behind, their trials can be rarer.
    const bool isHopeless = m_lead.hash && (!rival || pace() < hopelessPace);
    m_trialSeconds += watch.seconds() * (isHopeless ? rarityIfHopeless : 1);
    m_nextTrialSeconds = trialGrowth * seconds;
    if (!wins())
        return;
    m_hashingHasLost = m_lead.hash != nullptr;
    // The rival had only the memory that the lead left it, so if that was much less it starts afresh with all.
    if (rival->engine->generation() <= end && double(bytesUsed()) < double(m_options.memoryBytes) * smallMemoryShare) {
        m_lead = std::move(*rival);
        m_generation = m_lead.engine->generation();
    } else {
        m_lead = {};
        m_restartsHashing = rival->hash != nullptr;
    }
}

} // namespace stonecell::life
