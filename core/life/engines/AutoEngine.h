#pragma once

#include "core/life/engines/Engine.h"

namespace stonecell::life {

class HashEngine;

/// Runs the plane on tiles or by hashing, whichever is faster at the time. For a rule that needs bytes, ByteEngine
/// takes the place of tiles.
///
/// Tiles win in chaos and hashing in order, by factors of a hundred, and one pattern can pass from the one to the
/// other. So after a first guess, the engine in the lead is timed, and now and then the other gets a trial from the
/// same cells. Trials take a small share of the time, and grow rarer as they grow longer. Whichever engine runs out of
/// memory hands over to the other.
class AutoEngine final : public Engine
{
public:
    AutoEngine(const Pattern &pattern, const EngineOptions &options);

    Result<void> advance(const BigInt &generations, const Job &job) override;
    bool adopt(const Pattern &pattern) override;
    CellPlanes cells() const override { return m_lead.engine ? m_lead.engine->cells() : m_pattern.cells; }
    qint64 bytesUsed() const override { return m_lead.engine ? m_lead.engine->bytesUsed() : 0; }

private:
    static constexpr int fewestTileGenerations = 8;

    /// An engine, and how fast its last run went.
    struct TimedEngine
    {
        EnginePtr engine;
        HashEngine *hash = nullptr; ///< the same, if it is one
        BigInt tileGenerations = fewestTileGenerations;
        double generationsPerSecond = 0;

        /// Goes on for a short while, and no further than so many generations.
        Result<void> runBriefly(const BigInt &most, const Job &job);
    };

    Result<TimedEngine> makeTimed(bool hashes, qint64 memoryBytes) const;
    Result<void> start(bool hashes);
    bool isLong(const BigInt &generations) const;
    bool looksRegular(const BigInt &generations) const;
    double trialBudget(const BigInt &left) const;
    void runTrial(double seconds, const BigInt &end, const BigInt &asked, const Job &job);

    Pattern m_pattern; ///< as it last was when an engine was made
    EngineOptions m_options;
    TimedEngine m_lead;
    double m_leadSeconds = 0;
    double m_trialSeconds = 0; ///< of all trials
    double m_nextTrialSeconds; ///< No shorter one is worth making.
    std::optional<BigInt> m_lastHandOver;
    std::optional<bool> m_restartsHashing; ///< after a trial whose winner could not be kept
    bool m_hashingHasLost = false;
    int m_calls = 0;
};

} // namespace stonecell::life
