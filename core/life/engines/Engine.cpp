#include "core/life/engines/Engine.h"

#include "core/io/System.h"
#include "core/life/engines/AutoEngine.h"
#include "core/life/engines/ByteEngine.h"
#include "core/life/engines/DenseEngine.h"
#include "core/life/engines/HashEngine.h"
#include "core/life/engines/PiecewiseEngine.h"
#include "core/life/engines/TileEngine.h"

namespace stonecell::life {

qint64 EngineOptions::defaultMemoryBytes()
{
    constexpr qint64 usual = qint64(8) << 30;
    return std::min((os::physicalMemory() > 0 ? os::physicalMemory() : usual) / 2, os::addressLimit() / 4);
}

tl::unexpected<Diagnostic> outOfMemory(const EngineOptions &options)
{
    return failure(Tr::tr("the pattern needs more than the %L1 MB of memory allowed").arg(options.memoryBytes >> 20));
}

Result<EnginePtr> makeEngine(const Pattern &pattern, const EngineOptions &options)
{
    if (!CompiledRule::canRun(pattern)) {
        const bool isLong = pattern.rule.as<LargerThanLife>() != nullptr;
        if (options.kind == EngineKind::Automatic && !isLong && pattern.grid.isPlane())
            return std::make_unique<AutoEngine>(pattern, options);
        if (options.kind != EngineKind::Hash)
            return ByteEngine::make(pattern, options);
        if (isLong)
            return failure(Tr::tr("the hash engine cannot run Larger than Life"));
        return pattern.grid.isPlane() ? HashEngine::make(pattern, options)
                                      : std::make_unique<PiecewiseEngine>(pattern, options);
    }
    const bool isDense = options.kind == EngineKind::Dense;
    if (pattern.grid.isFinite() && (isDense || DenseEngine::suits(pattern, options)))
        return DenseEngine::make(pattern, options);
    if (!pattern.grid.isPlane() || isDense)
        return std::make_unique<PiecewiseEngine>(pattern, options);
    if (options.kind == EngineKind::Automatic)
        return std::make_unique<AutoEngine>(pattern, options);
    return options.kind == EngineKind::Tiles ? TileEngine::make(pattern, options) : HashEngine::make(pattern, options);
}

Pattern advanced(const Pattern &pattern, const Engine &engine)
{
    return pattern.with(engine.cells(), engine.generation());
}

Result<Pattern> evolve(const Pattern &pattern, const BigInt &generations, const EngineOptions &options, const Job &job)
{
    return makeEngine(pattern, options).and_then([&](const EnginePtr &engine) {
        return engine->advance(generations, job).and_then([&job] { return job.check(); }).map([&] {
            return advanced(pattern, *engine);
        });
    });
}

} // namespace stonecell::life
