#include "core/life/engines/TileEngine.h"

#include <bit>

namespace stonecell::life {
namespace {

Point neighbourOffset(int phase, int neighbour)
{
    constexpr std::array<Point, 3> southEast{{{1, 0}, {0, 1}, {1, 1}}};
    return phase == 0 ? southEast[neighbour] : -southEast[neighbour];
}

} // namespace

TileEngine::TileEngine(const Cells &cells, Rule rule, const EngineOptions &options)
    : m_rule(rule), m_memoryBytes(options.memoryBytes), m_team(options.threads)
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
                        Tile::row(m_tiles[id].cells[0], int(row - offset.y)) |= bits;
                    }
                }
            }
        }
    }
}

Result<void> TileEngine::advance(qint64 generations, const std::stop_token &stop)
{
    constexpr qint64 cycle = 2 * Tile::margin;
    constexpr qint64 bytesPerTile = 2 * sizeof(Tile) + 64; // Its list doubles as it grows, and it has an index entry.
    const qint64 end = m_age + generations;
    while (m_age < end && !stop.stop_requested()) {
        const bool isFull = m_idByPlace.size() * bytesPerTile > m_memoryBytes;
        if (isFull || m_idByPlace.size() > m_sweepAt)
            sweep();
        if (m_idByPlace.size() * bytesPerTile > m_memoryBytes - (isFull ? m_memoryBytes / 8 : 0))
            return failure(Tr::tr("the pattern has outgrown the %1 MB of memory allowed").arg(m_memoryBytes >> 20));

        const bool isAsleep = m_awake.empty() && m_lastStep == std::array{Tile::margin, Tile::margin};
        if (isAsleep && end - m_age >= cycle)
            m_age += (end - m_age) / cycle * cycle;
        else
            visit(int(std::min<qint64>(end - m_age, Tile::margin)));
    }
    return {};
}

void TileEngine::visit(int generations)
{
    if (std::exchange(m_lastStep[m_phase], generations) != generations)
        wakeAll();
    std::swap(m_visited, m_awake);
    m_awake.clear();
    m_toWake.resize(m_visited.size());

    const auto visitShare = [&](size_t share, size_t shares) {
        const size_t first = m_visited.size() * share / shares;
        const size_t count = m_visited.size() * (share + 1) / shares - first;
        visitTiles(m_rule, {m_tiles.data(), std::span(m_visited).subspan(first, count), m_toWake.data() + first,
                            m_phase, generations});
    };
    constexpr size_t fewestTilesEach = 512;
    if (const size_t shares = std::min<size_t>(m_team.size(), m_visited.size() / fewestTilesEach); shares > 1) {
        m_team.run([&](size_t member) {
            if (member < shares)
                visitShare(member, shares);
        });
    } else {
        visitShare(0, 1);
    }

    for (const TileId id : m_visited)
        m_tiles[id].isAwake = false;
    for (size_t i = 0; i < m_visited.size(); ++i)
        wake(m_visited[i], m_toWake[i], m_phase);
    m_phase = 1 - m_phase;
    m_age += generations;
}

void TileEngine::wakeAll()
{
    const auto count = TileId(m_tiles.size());
    for (TileId id = 1; id < count; ++id) {
        if (m_tiles[id].isInUse)
            wake(id, readersOf(m_tiles[id].cells[m_phase], 1 - m_phase) | tileItself, 1 - m_phase);
    }
}

void TileEngine::wake(TileId id, TileSet tiles, int phaseWritten)
{
    for (; tiles; tiles &= tiles - 1) {
        const int which = std::countr_zero(tiles);
        TileId woken = 1 << which == tileItself ? id : m_tiles[id].neighbours[phaseWritten][which];
        if (woken == 0)
            woken = tileAt(m_tiles[id].place + neighbourOffset(phaseWritten, which));
        if (!std::exchange(m_tiles[woken].isAwake, true))
            m_awake.push_back(woken);
    }
}

/// Makes the tile, and links it to its neighbours, if it does not exist.
TileId TileEngine::tileAt(Point place)
{
    if (const TileId existing = m_idByPlace.value(place))
        return existing;
    if (m_freeIds.empty()) {
        m_freeIds.push_back(TileId(m_tiles.size()));
        m_tiles.emplace_back();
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
        if (!tile.isInUse || tile.isAwake || tile.cells != decltype(tile.cells){})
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

Point TileEngine::originOf(const Tile &tile) const
{
    return {tile.place.x * Tile::side + m_phase * Tile::margin, tile.place.y * Tile::side + m_phase * Tile::margin};
}

qint64 TileEngine::population() const
{
    qint64 count = 0;
    for (const Tile &tile : m_tiles) {
        for (int y = 0; y < Tile::side; ++y) {
            if (const quint32 row = Tile::row(tile.cells[m_phase], y))
                count += std::popcount(row);
        }
    }
    return count;
}

Cells TileEngine::cells(const Rect &area) const
{
    Cells cells;
    for (const Tile &tile : m_tiles) {
        const Point origin = originOf(tile);
        if ((Rect::at(origin, Tile::side, Tile::side) & area).isEmpty())
            continue;
        for (int y = 0; y < Tile::side; ++y) {
            if (const quint64 row = Tile::row(tile.cells[m_phase], y))
                cells.addRow(origin + Point{0, y}, {&row, 1});
        }
    }
    return cells;
}

} // namespace stonecell::life
