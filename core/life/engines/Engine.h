#pragma once

#include "core/life/Pattern.h"

#include <memory>
#include <stop_token>

namespace stonecell::life {

/// Runs one pattern. All engines give identical cells. An engine belongs to one thread, though it may employ others.
class Engine
{
public:
    Engine() = default;
    virtual ~Engine() = default;
    Q_DISABLE_COPY_MOVE(Engine)

    /// Goes on by so many generations, or fewer if asked to stop. After an error too, the cells are those of a whole
    /// generation.
    virtual Result<void> advance(qint64 generations, const std::stop_token &stop) = 0;

    /// The generations done since the engine was made.
    virtual qint64 age() const = 0;
    virtual qint64 population() const = 0;
    /// The live cells in the area, and perhaps some near it.
    virtual Cells cells(const Rect &area) const = 0;
};

enum class EngineKind { Automatic, Dense, Tiles };

struct EngineOptions
{
    EngineKind kind = EngineKind::Automatic;
    int threads = defaultThreads();
    qint64 memoryBytes = defaultMemoryBytes();

    static int defaultThreads();        ///< every core
    static qint64 defaultMemoryBytes(); ///< half of the machine's
};

Result<std::unique_ptr<Engine>> makeEngine(const Pattern &pattern, const EngineOptions &options = {});

/// The pattern as the engine, which was made from it, now has it.
Pattern advanced(Pattern pattern, const Engine &engine);

/// The pattern so many generations later.
Result<Pattern> evolve(const Pattern &pattern, qint64 generations, const EngineOptions &options = {});

} // namespace stonecell::life
