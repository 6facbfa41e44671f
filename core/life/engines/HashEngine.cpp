#include "core/life/engines/HashEngine.h"

#include <QElapsedTimer>

namespace stonecell::life {
namespace {

constexpr int smallestRootLevel = Quad::leafLevel + 3;
constexpr quint32 pendingTag = 1;

/// The square of two by two at a place in a grid that is `side` wide.
template<size_t side>
Quarters quartersAt(const SquareId *grid, size_t x, size_t y)
{
    const SquareId *corner = grid + y * side + x;
    return {corner[0], corner[1], corner[side], corner[side + 1]};
}

std::array<SquareId, 16> sixteenthsOf(const SquareStore &store, const Quarters &quarters)
{
    std::array<SquareId, 16> parts;
#pragma GCC unroll 16
    for (size_t i = 0; i < parts.size(); ++i)
        parts[i] = store.branch(quarters[i / 8 * 2 + i % 4 / 2]).quarters[i / 4 % 2 * 2 + i % 2];
    return parts;
}

} // namespace

Result<EnginePtr> HashEngine::make(const Pattern &pattern, const EngineOptions &options)
{
    auto engine = std::make_unique<HashEngine>(pattern, options);
    if (!engine->adopt(pattern))
        return outOfMemory(options);
    return engine;
}

HashEngine::HashEngine(const Pattern &pattern, const EngineOptions &options)
    : Engine(pattern),
      m_blinks(pattern.rule.blinks()),
      m_options(options),
      m_store(options.memoryBytes, HashLeaves::areBytes(pattern)),
      m_leaves(HashLeaves::make(pattern, m_store)),
      m_kernelLevel(m_leaves->level() + 1),
      m_batchSize(std::clamp<qint64>(options.memoryBytes >> 20, 1, 64)),
      m_newBranches(9 * m_batchSize),
      m_leafSquares(9 * m_batchSize)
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

Result<void> HashEngine::advance(const BigInt &generations, const Job &job)
{
    // Only a whole step is progress that can be shown or kept, so steps double only for as long as they are quick.
    constexpr int quickMilliseconds = 2000;
    m_job = &job;
    for (BigInt left = generations; left > 0;) {
        const int exponent = nextExponent(left);
        if (std::max(m_level, exponent) > limits::lifeBits + 8)
            return failure(Tr::tr("the pattern would reach beyond the limit of 2^%1 cells").arg(limits::lifeBits));
        QElapsedTimer timer;
        timer.start();
        try {
            step(exponent);
        } catch (const Halt halt) {
            for (const Frame &frame : m_frames) {
                for (const SquareId id : frame.batch)
                    m_store.branch(id).resultTag = 0;
            }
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

void HashEngine::step(int exponent)
{
    m_exponent = exponent;
    m_collections = 0;
    m_startsOdd = m_blinks && isOdd();
    m_frames.resize(std::max(m_level + 2, exponent + 3) + 1);
    for (Frame &frame : m_frames) {
        for (Ids *ids : {&frame.batch, &frame.parts, &frame.partsLater})
            ids->clear();
    }
    if (m_job->isCancelled())
        throw Halt::Cancelled;
    while (m_level < std::max(exponent + 3, smallestRootLevel) || !hasWideMargin())
        widenRoot();
    SquareId result = 0;
    findResults({&m_root, 1}, &result, m_level);
    m_root = result;
    --m_level;
}

/// Whether all the cells lie in the middle quarter of each side, so that they cannot grow out of the result.
bool HashEngine::hasWideMargin() const
{
    for (int corner = 0; corner < 4; ++corner) {
        SquareId id = m_store.branch(m_root).quarters[corner];
        for (int depth = 0; depth < 2; ++depth) {
            Quarters quarters = m_store.branch(id).quarters;
            id = std::exchange(quarters[3 - corner], 0);
            if (quarters != Quarters())
                return false;
        }
    }
    return true;
}

void HashEngine::widenRoot()
{
    needRoom(5);
    Quarters quarters = m_store.branch(m_root).quarters;
    for (int corner = 0; corner < 4; ++corner) {
        Quarters padded{};
        padded[3 - corner] = quarters[corner];
        quarters[corner] = m_store.join(padded);
    }
    m_root = m_store.join(quarters);
    ++m_level;
}

void HashEngine::findResults(std::span<const SquareId> ids, SquareId *results, int level)
{
    // A square too small for the step goes as far as it can, so its result serves every longer step too.
    const quint32 tag = 2 * quint32(std::min(m_exponent, level - 2) + 1) + m_startsOdd;
    Frame &frame = m_frames[level];
    for (size_t next = 0; next < ids.size();) {
        const size_t first = next;
        frame.batch.resize(m_batchSize);
        size_t count = 0;
        for (; next < ids.size() && count < m_batchSize; ++next) {
            // Without branches, since whether a result is known cannot be predicted.
            quint32 &known = m_store.branch(ids[next]).resultTag;
            const bool isNew = (known != tag) & (known != pendingTag) & (ids[next] != 0);
            known = isNew ? pendingTag : known;
            results[next] = m_store.branch(ids[next]).result;
            frame.batch[count] = ids[next];
            count += isNew;
        }
        frame.batch.resize(count);
        if (count > 0)
            level == m_kernelLevel ? computeLeaves(frame) : computeBranches(frame, level);
        for (size_t i = 0; i < count; ++i) {
            Branch &square = m_store.branch(frame.batch[i]);
            square.result = frame.parts[i];
            square.resultTag = tag;
        }
        frame.batch.clear();
        // The collector may have forgotten those that were known, but it has kept the copies.
        for (size_t i = first; i < next && count > 0; ++i) {
            const Branch &square = m_store.branch(ids[i]);
            results[i] = square.resultTag == tag ? square.result : results[i];
        }
    }
}

/// Leaves the batch's results in the frame's parts.
void HashEngine::computeBranches(Frame &frame, int level)
{
    const size_t count = frame.batch.size();
    for (const SquareId id : frame.batch) {
        for (const SquareId quarter : m_store.branch(id).quarters)
            hwy::Prefetch(&m_store.branch(quarter));
    }
    needRoom(9 * count * m_leaves->roomEach());
    frame.partsLater.resize(9 * count);
    if (m_exponent >= level - 2) {
        splitInNine(frame);
        findResults(frame.parts, frame.partsLater.data(), level - 1);
    } else {
        takeNineMiddles(frame, level - 1);
    }

    needRoom(4 * count);
    for (size_t i = 0; i < 4 * count; ++i)
        m_newBranches[i].quarters = quartersAt<3>(&frame.partsLater[i / 4 * 9], i % 2, i / 2 % 2);
    join(4 * count, frame.parts);
    findResults(frame.parts, frame.partsLater.data(), level - 1);

    needRoom(count);
    for (size_t i = 0; i < count; ++i)
        m_newBranches[i].quarters = quartersAt<2>(&frame.partsLater[4 * i], 0, 0);
    join(count, frame.parts);
}

void HashEngine::computeLeaves(Frame &frame)
{
    const size_t count = frame.batch.size();
    needRoom(count * m_leaves->roomEach());
    for (size_t i = 0; i < count; ++i)
        m_leafSquares[i] = m_store.branch(frame.batch[i]).quarters;
    frame.parts.resize(count);
    m_leaves->run(std::span(m_leafSquares).first(count), 1 << std::min(m_exponent, m_kernelLevel - 2), m_startsOdd,
                  frame.parts.data());
}

/// The nine overlapping squares of half the side. Those at the corners are the quarters themselves.
void HashEngine::splitInNine(Frame &frame)
{
    const size_t count = frame.batch.size();
    for (size_t i = 0; i < count; ++i) {
        const std::array<SquareId, 16> parts = sixteenthsOf(m_store, m_store.branch(frame.batch[i]).quarters);
        size_t made = 5 * i;
#pragma GCC unroll 5
        for (const size_t place : {1, 3, 4, 5, 7})
            m_newBranches[made++].quarters = quartersAt<4>(parts.data(), place % 3, place / 3);
    }
    Ids &cross = frame.partsLater;
    m_store.addBranches(std::span(m_newBranches).first(5 * count), cross.data());
    frame.parts.resize(9 * count);
    for (size_t i = 0; i < count; ++i) {
        const auto [northWest, northEast, southWest, southEast] = m_store.branch(frame.batch[i]).quarters;
        const SquareId *made = &cross[5 * i];
        std::ranges::copy(
            std::array{northWest, made[0], northEast, made[1], made[2], made[3], southWest, made[4], southEast},
            &frame.parts[9 * i]);
    }
}

/// What the nine squares of that level would give if no time passed.
void HashEngine::takeNineMiddles(Frame &frame, int level)
{
    const size_t count = frame.batch.size();
    for (size_t i = 0; i < count; ++i) {
        const std::array<SquareId, 16> parts = sixteenthsOf(m_store, m_store.branch(frame.batch[i]).quarters);
        for (size_t place = 0; place < 9; ++place) {
            const Quarters square = quartersAt<4>(parts.data(), place % 3, place / 3);
            if (level == m_kernelLevel)
                m_leafSquares[9 * i + place] = square;
            for (int corner = 0; corner < 4 && level > m_kernelLevel; ++corner)
                m_newBranches[9 * i + place].quarters[corner] = m_store.branch(square[corner]).quarters[3 - corner];
        }
    }
    if (level == m_kernelLevel)
        m_leaves->run(std::span(m_leafSquares).first(9 * count), 0, false, frame.partsLater.data());
    else
        m_store.addBranches(std::span(m_newBranches).first(9 * count), frame.partsLater.data());
}

/// Stores so many of the new branches.
void HashEngine::join(size_t count, Ids &ids)
{
    ids.resize(count);
    m_store.addBranches(std::span(m_newBranches).first(count), ids.data());
}

void HashEngine::needRoom(size_t squares)
{
    constexpr size_t squaresBetweenPolls = 1 << 14;
    m_sincePoll += squares;
    if (m_sincePoll > squaresBetweenPolls) {
        m_sincePoll = 0;
        if (m_job->isCancelled())
            throw Halt::Cancelled;
    }
    if (!m_store.hasRoom(squares))
        makeRoom(squares + 64 * m_batchSize);
}

void HashEngine::makeRoom(size_t squares)
{
    const Job &job = *m_job;
    if (m_store.makeRoom(squares, job))
        return;
    if (job.isCancelled())
        throw Halt::Cancelled;

    // A step that keeps forgetting its own results may never end, and shorter ones at least get somewhere.
    constexpr int mostCollections = 32;
    if (++m_collections > mostCollections && m_exponent > 0)
        throw Halt::OutOfMemory;

    Ids roots{m_root};
    for (const Frame &frame : m_frames) {
        for (const Ids *ids : {&frame.batch, &frame.parts, &frame.partsLater})
            roots.insert(roots.end(), ids->begin(), ids->end());
    }
    if (!m_store.collect(roots, job) || !m_store.makeRoom(squares, job))
        throw job.isCancelled() ? Halt::Cancelled : Halt::OutOfMemory;
}

} // namespace stonecell::life
