#include "core/life/engines/Engine.h"

#include "core/life/engines/DenseEngine.h"
#include "core/life/engines/SparseTorusEngine.h"
#include "core/life/engines/TileEngine.h"

#include <QThread>

#if __has_include(<unistd.h>)
#include <unistd.h>
#endif

namespace stonecell::life {
namespace {

/// The dense engine pays for every cell of the torus, but many times less than tiles pay for an occupied one.
bool suitsDenseEngine(const Pattern &pattern)
{
    constexpr double alwaysCheap = 4 << 20;
    constexpr double denseAdvantage = 200;
    const double occupied = double(pattern.cells.blocks().size()) * sizeof(Cells::Block);
    return DenseEngine::bytesNeeded(pattern.grid) <= std::max(alwaysCheap, denseAdvantage * occupied);
}

} // namespace

int EngineOptions::defaultThreads()
{
    return QThread::idealThreadCount();
}

qint64 EngineOptions::defaultMemoryBytes()
{
#ifdef _SC_PHYS_PAGES
    return qint64(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE) / 2;
#else
    return qint64(4) << 30;
#endif
}

Result<std::unique_ptr<Engine>> makeEngine(const Pattern &pattern, const EngineOptions &options)
{
    const Grid grid = pattern.grid;
    const bool isBounded = grid.width > 0 && grid.height > 0;
    const bool denseFits = isBounded && DenseEngine::bytesNeeded(grid) <= double(options.memoryBytes);
    if (options.kind == EngineKind::Dense && !isBounded)
        return failure(Tr::tr("the dense engine needs a bounded grid, such as B3/S23:T100,100"));
    if (options.kind == EngineKind::Dense && !denseFits)
        return failure(Tr::tr("this grid needs more than the %1 MB allowed").arg(options.memoryBytes >> 20));

    if (options.kind == EngineKind::Dense
        || (options.kind == EngineKind::Automatic && denseFits && suitsDenseEngine(pattern)))
        return std::make_unique<DenseEngine>(pattern, options.threads);
    if (grid.isPlane())
        return std::make_unique<TileEngine>(pattern.cells, pattern.rule, options);
    return std::make_unique<SparseTorusEngine>(pattern, options);
}

Pattern advanced(Pattern pattern, const Engine &engine)
{
    pattern.cells = engine.cells(Rect::plane());
    pattern.generation += engine.age();
    return pattern;
}

Result<Pattern> evolve(const Pattern &pattern, qint64 generations, const EngineOptions &options)
{
    if (generations > limits::lifeGeneration - pattern.generation)
        return failure(Tr::tr("the generation would pass the limit of %L1").arg(limits::lifeGeneration));
    return makeEngine(pattern, options).and_then([&](const std::unique_ptr<Engine> &engine) {
        return engine->advance(generations, {}).map([&] { return advanced(pattern, *engine); });
    });
}

} // namespace stonecell::life
