#include "core/life/engines/HashEngine.h"

#include <QElapsedTimer>

namespace stonecell::life {
namespace {

constexpr int smallestRootLevel = Quad::leafLevel + 3;
/// With less, threads spend more time collecting what each has in hand than they save.
constexpr qint64 fewestBytesPerThread = 8 << 20;

} // namespace

Result<EnginePtr> HashEngine::make(const Pattern &pattern, const EngineOptions &options)
{
    auto engine = std::make_unique<HashEngine>(pattern, options);
    if (!engine->adopt(pattern))
        return outOfMemory(options);
    return engine;
}

HashEngine::HashEngine(const Pattern &pattern, const EngineOptions &options)
    : TeamEngine(pattern, int(std::min<qint64>(options.threads, options.memoryBytes / fewestBytesPerThread))),
      m_blinks(pattern.rule.blinks()),
      m_options(options),
      m_store(options.memoryBytes, HashLeaves::areBytes(pattern), m_team),
      m_leaves(HashLeaves::make(pattern, m_store, m_team.size())),
      m_recursion(m_store, *m_leaves, m_team, options.memoryBytes)
{}

/// A square's result belongs to the square alone, so all that the store knows stays true.
bool HashEngine::adopt(const Pattern &pattern)
{
    int level = smallestRootLevel;
    for (int bit = 0; bit < pattern.cells.planeCount(); ++bit)
        level = std::max(level, pattern.cells.plane(bit).level());
    const std::optional<SquareId> root =
        m_leaves->canHold(pattern) ? m_leaves->import(pattern.cells, level) : std::nullopt;
    if (!root)
        return false;
    m_root = *root;
    m_level = level;
    m_generation = m_firstGeneration = pattern.generation;
    // Steps that are short beside the pattern's size would each have to rebuild all its large squares.
    m_exponentLimit = std::max(bitLength(pattern.cells.bounds().longerSide()) - 2, 6);
    return true;
}

int HashEngine::nextExponent(const BigInt &generations) const
{
    return std::min(bitLength(generations) - 1, m_exponentLimit);
}

Result<void> HashEngine::advanceTogether(const BigInt &generations, const Job &job)
{
    // Only a whole step is progress that can be shown or kept, so steps double only for as long as they are quick.
    constexpr int quickMilliseconds = 2000;
    for (BigInt left = generations; left > 0;) {
        const int exponent = nextExponent(left);
        if (std::max(m_level, exponent) > limits::lifeBits + 8)
            return failure(Tr::tr("the pattern would reach beyond the limit of 2^%1 cells").arg(limits::lifeBits));
        QElapsedTimer timer;
        timer.start();
        if (const Halt halt = step(exponent, job); halt != Halt::None) {
            if (halt == Halt::Cancelled)
                return {};
            if (exponent == 0)
                return outOfMemory(m_options);
            m_exponentLimit = exponent - 1;
            continue;
        }
        m_generation += powerOfTwo(exponent);
        left -= powerOfTwo(exponent);
        // Each length is taken until the run is at a multiple of twice it, which keeps all steps in phase.
        const bool isInPhase = bitOf(m_generation - m_firstGeneration, exponent) == 0;
        if (exponent == m_exponentLimit && isInPhase && timer.elapsed() < quickMilliseconds)
            ++m_exponentLimit;
    }
    return {};
}

/// If it halts, the cells are as they were.
HashEngine::Halt HashEngine::step(int exponent, const Job &job)
{
    // A step that keeps forgetting its own results may never end, and shorter ones at least get somewhere.
    int collectionsLeft = exponent > 0 ? 32 : 1024;
    while (!job.isCancelled()) {
        if (m_store.isOpen()) {
            if (const Halt halt = tryStep(exponent, job); halt != Halt::StoreIsFull)
                return halt;
        }
        std::vector<SquareId> roots = m_recursion.takeUnfinished();
        if (m_store.makeRoom(job))
            continue;
        roots.push_back(m_root);
        if (job.isCancelled() || collectionsLeft-- == 0 || !m_store.collect(roots, job) || !m_store.makeRoom(job))
            return job.isCancelled() ? Halt::Cancelled : Halt::StoreIsFull;
    }
    return Halt::Cancelled;
}

HashEngine::Halt HashEngine::tryStep(int exponent, const Job &job)
{
    try {
        while (m_level < std::max(exponent + 3, smallestRootLevel) || !hasWideMargin())
            widenRoot();
    } catch (const StoreIsFull &) {
        return Halt::StoreIsFull;
    }
    const auto result = m_recursion.resultOf(m_root, m_level, exponent, m_blinks && isOdd(), job);
    if (!result)
        return result.error();
    m_root = *result;
    --m_level;
    return Halt::None;
}

/// Whether all the cells lie in the middle quarter of each side, so that they cannot grow out of the result.
bool HashEngine::hasWideMargin() const
{
    for (int corner = 0; corner < 4; ++corner) {
        SquareId id = m_store.branch(m_root).quarters[corner];
        for (int depth = 0; depth < 2; ++depth) {
            Quarters quarters = m_store.branch(id).quarters;
            id = std::exchange(quarters[3 - corner], 0);
            if (!quarters.isEmpty())
                return false;
        }
    }
    return true;
}

void HashEngine::widenRoot()
{
    Quarters quarters = m_store.branch(m_root).quarters;
    for (int corner = 0; corner < 4; ++corner) {
        Quarters padded{};
        padded[3 - corner] = quarters[corner];
        quarters[corner] = m_store.join(padded);
    }
    m_root = m_store.join(quarters);
    ++m_level;
}

} // namespace stonecell::life
