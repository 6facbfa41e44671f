#pragma once

#include "core/jobs/Job.h"
#include "core/life/Pattern.h"

#include <QThread>

#include <memory>

namespace stonecell::life {

/// Runs one pattern. All engines give identical cells. An engine belongs to one thread, though it may employ others.
class Engine
{
public:
    explicit Engine(const Pattern &pattern) : m_generation(pattern.generation) {}
    virtual ~Engine() = default;
    Q_DISABLE_COPY_MOVE(Engine)

    /// Goes on by so many generations, or fewer if cancelled. After an error too, the cells are those of a whole
    /// generation.
    virtual Result<void> advance(const BigInt &generations, const Job &job) = 0;

    /// Takes other cells, of the same rule and grid, and keeps what it has learnt. False if it has nothing worth
    /// keeping, and is unchanged.
    virtual bool adopt(const Pattern &) { return false; }

    /// While advance() runs, this is the last that is known to be complete.
    const BigInt &generation() const { return m_generation; }
    virtual CellPlanes cells() const = 0;
    virtual qint64 bytesUsed() const = 0;

protected:
    bool isOdd() const { return bitOf(m_generation, 0); }

    BigInt m_generation;
};

using EnginePtr = std::unique_ptr<Engine>;

enum class EngineKind { Automatic, Dense, Tiles, Hash };

struct EngineOptions
{
    EngineKind kind = EngineKind::Automatic;
    int threads = QThread::idealThreadCount();
    qint64 memoryBytes = defaultMemoryBytes();

    static qint64 defaultMemoryBytes(); ///< half of the machine's, or less if the address space is limited
};

/// The error of an engine that has reached its cap.
tl::unexpected<Diagnostic> outOfMemory(const EngineOptions &options);

Result<EnginePtr> makeEngine(const Pattern &pattern, const EngineOptions &options = {});

/// The pattern as the engine, which was made from it, now has it.
Pattern advanced(const Pattern &pattern, const Engine &engine);

/// The pattern so many generations later. It fails if the job is cancelled.
Result<Pattern> evolve(const Pattern &pattern, const BigInt &generations, const EngineOptions &options = {},
                       const Job &job = {});

} // namespace stonecell::life
