#include "core/life/engines/TileEngine.h"

#include <bit>

namespace stonecell::life {
namespace {

constexpr qint64 bytesPerTile = 2 * sizeof(Tile) + 64; // Its list doubles as it grows, and it has an index entry.

/// Threads take turns at runs of tiles whose bits fill half a cache line.
constexpr size_t wordsInRun = 4;

Point neighbourOffset(int phase, int neighbour)
{
    constexpr std::array<Point, 3> southEast{{{1, 0}, {0, 1}, {1, 1}}};
    return phase == 0 ? southEast[neighbour] : -southEast[neighbour];
}

} // namespace

Result<EnginePtr> TileEngine::make(const Pattern &pattern, const EngineOptions &options)
{
    constexpr double tilesPerLeaf = 2;
    if (pattern.cells.leafCount() * tilesPerLeaf * bytesPerTile > double(options.memoryBytes))
        return outOfMemory(options);
    auto engine = std::make_unique<TileEngine>(pattern, options);
    const CellPlanes planes = engine->m_rule.encoded(pattern.cells);
    for (int plane = 0; plane < planes.planeCount(); ++plane) {
        const std::optional<Cells> cells = planes.plane(plane).flattened();
        if (!cells)
            return failure(Tr::tr("the pattern is too large or too far out for any engine but hash"));
        engine->load(*cells, plane);
    }
    return engine;
}

TileEngine::TileEngine(const Pattern &pattern, const EngineOptions &options)
    : Engine(pattern),
      m_rule(pattern),
      m_options(options),
      m_team(options.threads),
      m_further(m_rule.planeCount() - 1),
      m_workers(options.threads)
{}

void TileEngine::load(const Cells &cells, int plane)
{
    constexpr qint64 last = Cells::blockSide - 1;
    for (const auto &[origin, block] : cells.blocks().asKeyValueRange()) {
        for (qint64 y = floorDivide(origin.y, Tile::side); y <= floorDivide(origin.y + last, Tile::side); ++y) {
            for (qint64 x = floorDivide(origin.x, Tile::side); x <= floorDivide(origin.x + last, Tile::side); ++x) {
                const Point offset{x * Tile::side - origin.x, y * Tile::side - origin.y};
                TileId id = 0;
                for (qint64 row = std::max<qint64>(0, offset.y); row <= std::min(last, offset.y + Tile::side - 1);
                     ++row) {
                    const quint64 word = offset.x < 0 ? block[row] << -offset.x : block[row] >> offset.x;
                    if (const auto bits = quint32(word & firstCells(Tile::side))) {
                        id = id ? id : tileAt({x, y});
                        Tile::Phases &phases = plane == 0 ? m_tiles[id].cells : m_further[furtherIndex(id, plane)];
                        Tile::row(phases[0], int(row - offset.y)) |= bits;
                    }
                }
            }
        }
    }
}

Result<void> TileEngine::advance(const BigInt &generations, const Job &job)
{
    constexpr int cycle = 2 * Tile::margin;
    constexpr size_t tilesBetweenPolls = 4096;
    size_t work = tilesBetweenPolls;
    for (BigInt left = generations; left > 0; work += m_visitedCount + 8 + m_tiles.size() / 1024) {
        if (work >= tilesBetweenPolls) {
            if (job.isCancelled())
                break;
            work = 0;
        }
        const bool isFull = bytesUsed() > m_options.memoryBytes;
        if (isFull || m_idByPlace.size() > m_sweepAt)
            sweep();
        if (bytesUsed() > m_options.memoryBytes - (isFull ? m_options.memoryBytes / 8 : 0))
            return outOfMemory(m_options);

        if (isAsleep() && left >= cycle) {
            m_generation += left - left % cycle;
            left %= cycle;
        } else {
            const int step = left < Tile::margin ? int(left.get_si()) : Tile::margin;
            visit(step);
            m_generation += step;
            left -= step;
        }
    }
    return {};
}

qint64 TileEngine::bytesUsed() const
{
    return m_idByPlace.size() * (bytesPerTile + 2 * qint64(sizeof(Tile::Phases)) * (m_rule.planeCount() - 1));
}

bool TileEngine::isAsleep() const
{
    const std::pair fullStep(Tile::margin, m_rule.alternates() && isOdd());
    return std::ranges::none_of(std::span(m_workers).first(m_workersUsed), &Worker::hasWokenAny)
           && m_lastStep == std::array{fullStep, fullStep};
}

void TileEngine::visit(int generations)
{
    if (const std::pair step(generations, m_rule.alternates() && isOdd());
        std::exchange(m_lastStep[m_phase], step) != step)
        wakeAll();

    constexpr size_t fewestTilesEach = 128;
    const int members = int(std::clamp<size_t>(m_visitedCount / fewestTilesEach, 1, m_workers.size()));
    if (members > 1) {
        m_team.run([&](int member) {
            if (member < members)
                visitShare(member, members, generations);
        });
    } else {
        visitShare(0, 1, generations);
    }
    m_workersUsed = members;
    m_visitedCount = 0;
    for (const Worker &worker : std::span(m_workers).first(members))
        m_visitedCount += worker.ids.size();
    makeMissingTiles(m_phase);
    m_phase = 1 - m_phase;
}

void TileEngine::visitShare(int member, int members, int generations)
{
    Worker &own = m_workers[member];
    own.ids.clear();
    const size_t words = own.woken[m_phase].size();
    for (size_t first = member * wordsInRun; first < words; first += members * wordsInRun) {
        std::array<quint64, wordsInRun> run{};
        for (Worker &worker : std::span(m_workers).first(m_workersUsed)) {
            for (size_t i = 0; i < wordsInRun; ++i)
                run[i] |= std::exchange(worker.woken[m_phase][first + i], 0);
        }
        for (size_t i = 0; i < wordsInRun; ++i) {
            for (quint64 bits = run[i]; bits != 0; bits &= bits - 1)
                own.ids.push_back(TileId(64 * (first + i) + std::countr_zero(bits)));
        }
    }
    own.toWake.resize(own.ids.size());
    visitTiles(m_rule, m_rule.alternates() && isOdd(),
               {m_tiles.data(), own.ids, own.toWake.data(), m_phase, generations, &m_rule, m_further.data()});
    TileSet any = 0;
    for (size_t i = 0; i < own.ids.size(); ++i) {
        wake(own, own.ids[i], own.toWake[i], m_phase);
        any |= own.toWake[i];
    }
    own.hasWokenAny = any != 0;
}

void TileEngine::wakeAll()
{
    for (TileId id = 1; id < m_tiles.size(); ++id) {
        for (int plane = 0; plane < m_rule.planeCount() && m_tiles[id].isInUse; ++plane)
            wake(m_workers[0], id, readersOf(phasesOf(id, plane)[m_phase], 1 - m_phase) | tileItself, 1 - m_phase);
    }
    makeMissingTiles(1 - m_phase);
    m_visitedCount = m_idByPlace.size();
}

inline void TileEngine::wake(Worker &worker, TileId id, TileSet tiles, int phaseWritten) const
{
    // Without branches, since which tiles changed cannot be predicted.
    quint64 *woken = worker.woken[1 - phaseWritten].data();
    woken[id / 64] |= quint64((tiles & tileItself) != 0) << id % 64;
    unsigned absent = 0;
    for (int which = 0; which < 3; ++which) {
        const TileId other = m_tiles[id].neighbours[phaseWritten][which];
        woken[other / 64] |= quint64(tiles >> which & unsigned(other != 0)) << other % 64;
        absent |= unsigned(other == 0) << which;
    }
    for (absent &= tiles; absent != 0; absent &= absent - 1)
        worker.missing.emplace_back(id, std::countr_zero(absent));
}

void TileEngine::makeMissingTiles(int phaseWritten)
{
    for (Worker &worker : std::span(m_workers).first(m_workersUsed)) {
        for (const auto &[id, which] : worker.missing) {
            const TileId made = tileAt(m_tiles[id].place + neighbourOffset(phaseWritten, which));
            m_workers[0].woken[1 - phaseWritten][made / 64] |= quint64(1) << made % 64;
        }
        worker.missing.clear();
    }
}

bool TileEngine::isEmpty(TileId id) const
{
    for (int plane = 0; plane < m_rule.planeCount(); ++plane) {
        if (phasesOf(id, plane) != Tile::Phases())
            return false;
    }
    return true;
}

bool TileEngine::isAwake(TileId id) const
{
    return std::ranges::any_of(std::span(m_workers).first(m_workersUsed),
                               [&](const Worker &worker) { return worker.woken[m_phase][id / 64] >> id % 64 & 1; });
}

/// Makes the tile, and links it to its neighbours, if it does not exist.
TileId TileEngine::tileAt(Point place)
{
    if (const TileId existing = m_idByPlace.value(place))
        return existing;
    if (m_freeIds.empty()) {
        m_freeIds.push_back(TileId(m_tiles.size()));
        m_tiles.emplace_back();
        m_further.resize(m_tiles.size() * (m_rule.planeCount() - 1));
        const size_t words = (m_tiles.size() / (64 * wordsInRun) + 1) * wordsInRun;
        for (size_t i = 0; i < m_workers.size() && m_workers[i].woken[0].size() < words; ++i) {
            for (std::vector<quint64> &bits : m_workers[i].woken)
                bits.resize(words);
        }
    }
    const TileId id = m_freeIds.back();
    m_freeIds.pop_back();
    m_idByPlace.insert(place, id);

    Tile &tile = m_tiles[id] = Tile{.place = place, .isInUse = true};
    for (const int phase : {0, 1}) {
        for (int which = 0; which < 3; ++which) {
            if (const TileId other = m_idByPlace.value(place + neighbourOffset(phase, which))) {
                tile.neighbours[phase][which] = other;
                m_tiles[other].neighbours[1 - phase][which] = id;
            }
        }
    }
    return id;
}

/// Frees the tiles that are empty and asleep. It runs when their number has grown by half, so its cost stays in
/// proportion to that of making them.
void TileEngine::sweep()
{
    for (TileId id = 1; id < m_tiles.size(); ++id) {
        Tile &tile = m_tiles[id];
        if (!tile.isInUse || isAwake(id) || !isEmpty(id))
            continue;
        for (const int phase : {0, 1}) {
            for (int which = 0; which < 3; ++which)
                m_tiles[tile.neighbours[phase][which]].neighbours[1 - phase][which] = 0;
        }
        tile.isInUse = false;
        m_idByPlace.remove(tile.place);
        m_freeIds.push_back(id);
    }
    m_sweepAt = m_idByPlace.size() * 3 / 2 + 64;
}

CellPlanes TileEngine::cells() const
{
    const int shift = m_phase * Tile::margin;
    QList<CellTree> planes;
    for (int plane = 0; plane < m_rule.planeCount(); ++plane) {
        Cells cells;
        for (TileId id = 1; id < m_tiles.size(); ++id) {
            const Tile::Rows &own = phasesOf(id, plane)[m_phase];
            if (own == Tile::Rows())
                continue;
            std::array<quint64, Tile::side> rows;
            for (int y = 0; y < Tile::side; ++y)
                rows[y] = Tile::row(own, y);
            const Point place = m_tiles[id].place;
            cells.addRows({place.x * Tile::side + shift, place.y * Tile::side + shift}, rows);
        }
        planes.append(cells);
    }
    return m_rule.decoded(CellPlanes(planes));
}

} // namespace stonecell::life
