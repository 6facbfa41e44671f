#include "core/life/engines/TileEngine.h"

#include <bit>
#include <cstring>

namespace stonecell::life {
namespace {

constexpr size_t mostGroupsInRange = 48;

} // namespace

Result<EnginePtr> TileEngine::make(const Pattern &pattern, const EngineOptions &options)
try {
    if (pattern.cells.leafCount() * 2 * sizeof(Tile::Phases) > double(options.memoryBytes))
        return outOfMemory(options);
    auto engine = std::make_unique<TileEngine>(pattern, options);
    const CellPlanes planes = engine->m_rule.encoded(pattern.cells);
    for (int plane = 0; plane < planes.planeCount(); ++plane) {
        const std::optional<Cells> cells = planes.plane(plane).flattened();
        if (!cells)
            return failure(Tr::tr("the pattern is too large or too far out for any engine but hash"));
        if (!engine->load(*cells, plane))
            return outOfMemory(options);
    }
    return engine;
} catch (const std::bad_alloc &) {
    return outOfMemory(options);
}

TileEngine::TileEngine(const Pattern &pattern, const EngineOptions &options)
    : TeamEngine(pattern, options.threads),
      m_rule(pattern),
      m_options(options),
      m_cells(2 * Reservation::shareFor(options.memoryBytes)), // A visit may go past the cap.
      m_groups(1),
      m_awake(1)
{
    if (!m_cells.commit(bytesOfGroup()))
        qBadAlloc();
}

/// False if they do not fit.
bool TileEngine::load(const Cells &cells, int plane)
{
    constexpr qint64 last = Cells::blockSide - 1;
    for (const auto &[origin, block] : cells.blocks().asKeyValueRange()) {
        for (qint64 y = floorDivide(origin.y, Tile::side); y <= floorDivide(origin.y + last, Tile::side); ++y) {
            for (qint64 x = floorDivide(origin.x, Tile::side); x <= floorDivide(origin.x + last, Tile::side); ++x) {
                const Point offset{x * Tile::side - origin.x, y * Tile::side - origin.y};
                Tile::Rows *rows = nullptr;
                for (qint64 row = std::max<qint64>(0, offset.y); row <= std::min(last, offset.y + Tile::side - 1);
                     ++row) {
                    const quint64 word = offset.x < 0 ? block[row] << -offset.x : block[row] >> offset.x;
                    if (const auto bits = quint32(word & firstCells(Tile::side))) {
                        rows = rows ? rows : &rowsAt({x, y}, plane);
                        rows->words[m_rowOrder[row - offset.y]] |= bits;
                    }
                }
            }
        }
        if (bytesUsed() > m_options.memoryBytes)
            return false;
    }
    return true;
}

/// In phase 0, of the tile at a place that is counted in tiles.
Tile::Rows &TileEngine::rowsAt(Point place, int plane)
{
    constexpr int side = TileGroup::side;
    const GroupId group = groupAt({floorDivide(place.x, side), floorDivide(place.y, side)});
    return cellsOf(group, int(wrapped(place.y, side) * side + wrapped(place.x, side)), plane)[0];
}

Tile::Phases &TileEngine::cellsOf(GroupId group, int tile, int plane) const
{
    return static_cast<Tile::Phases *>(
        m_cells.data())[(size_t(group) * TileGroup::size + tile) * m_rule.planeCount() + plane];
}

Result<void> TileEngine::advanceTogether(const BigInt &generations, const Job &job)
try {
    constexpr int cycle = 2 * Tile::margin;
    constexpr size_t tilesBetweenPolls = 4096;
    size_t work = tilesBetweenPolls;
    for (BigInt left = generations; left > 0; work += 4 * m_visits.size() + 8 + m_awake.size()) {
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
} catch (const std::bad_alloc &) {
    // A visit leaves the cells of its own phase as they were, but who is awake is lost.
    m_lastStep = {};
    return outOfMemory(m_options);
}

qint64 TileEngine::bytesUsed() const
{
    // The lists double as they grow, and each group has an entry in the index.
    constexpr size_t bookkeeping = 2 * (sizeof(TileGroup) + sizeof(GroupVisit)) + 64;
    return m_idByPlace.size() * qint64(bytesOfGroup() + bookkeeping);
}

bool TileEngine::isAsleep() const
{
    const std::pair fullStep(Tile::margin, m_rule.alternates() && isOdd());
    return std::ranges::none_of(m_visits, &GroupVisit::woken) && m_lastStep == std::array{fullStep, fullStep};
}

void TileEngine::visit(int generations)
{
    if (const std::pair step(generations, m_rule.alternates() && isOdd());
        std::exchange(m_lastStep[m_phase], step) != step)
        wakeAll();

    m_visits.clear();
    for (size_t word = 0; word < m_awake.size(); ++word) {
        for (quint64 bits = std::exchange(m_awake[word], 0); bits != 0; bits &= bits - 1) {
            const auto id = GroupId(64 * word + std::countr_zero(bits));
            m_visits.push_back({id, std::exchange(m_groups[id].awake, 0), 0});
        }
    }
    // Two ranges that are nearly alike, rather than a full one and a few.
    const size_t ranges = m_visits.size() / mostGroupsInRange + 1;
    m_team.runRanges(m_visits.size(), m_visits.size() / ranges + 1, {}, [&](size_t first, size_t end) {
        visitGroups(std::span(m_visits).subspan(first, end - first), generations);
    });
    for (const GroupVisit &visited : m_visits)
        wake(visited.id, visited.woken, m_phase);
    m_phase = 1 - m_phase;
}

void TileEngine::visitGroups(std::span<GroupVisit> groups, int generations) const
{
    std::array<Tile::Neighbours, mostGroupsInRange * TileGroup::size> tiles;
    std::array<TileSet, tiles.size()> toWake;
    std::array<quint8, tiles.size()> groupOf;
    size_t count = 0;
    for (size_t index = 0; index < groups.size(); ++index) {
        const TileGroup &group = m_groups[groups[index].id];
        for (TileGroup::Members bits = groups[index].tiles; bits != 0; bits &= bits - 1) {
            groupOf[count] = quint8(index);
            tiles[count++] = group.neighboursOf(TileGroup::tileAt(std::countr_zero(bits)), m_phase);
        }
    }
    visitTiles(m_rule.alternates() && isOdd(),
               {&m_rule, &cellsOf(0, 0, 0), std::span(tiles).first(count), toWake.data(), m_phase, generations});
    for (size_t i = 0; i < count; ++i) {
        const int bit = TileGroup::bitOf(int(tiles[i][Tile::Itself] % TileGroup::size));
        groups[groupOf[i]].woken |= TileGroup::reachOf(bit, toWake[i], m_phase);
    }
}

/// Every tile that has cells, or had them in the other phase, and all that read those.
void TileEngine::wakeAll()
{
    const int phaseWritten = 1 - m_phase;
    for (GroupId id = 1; id < m_groups.size(); ++id) {
        TileGroup::Reach reach = 0;
        for (int tile = 0; tile < TileGroup::size && m_groups[id].isInUse; ++tile) {
            for (int plane = 0; plane < m_rule.planeCount(); ++plane) {
                const Tile::Phases &phases = cellsOf(id, tile, plane);
                const TileSet itself = (phases[phaseWritten] != Tile::Rows()) << Tile::Itself;
                reach |= TileGroup::reachOf(TileGroup::bitOf(tile), readersOf(phases[m_phase], phaseWritten) | itself,
                                            phaseWritten);
            }
        }
        wake(id, reach, phaseWritten);
    }
}

void TileEngine::wake(GroupId id, TileGroup::Reach tiles, int phaseWritten)
{
    const std::array<TileGroup::Members, 4> members = TileGroup::membersIn(tiles, phaseWritten);
#pragma GCC unroll 4
    for (int which = 0; which < 4; ++which) {
        // Whether any are woken cannot be predicted, so group 0 is given none rather than passed over.
        GroupId other = m_groups[id].neighbours[phaseWritten][which];
        const bool wakesAny = members[which] != 0;
        if (wakesAny & (other == 0)) [[unlikely]]
            other = groupAt(m_groups[id].place + TileGroup::offsetOf(phaseWritten, which));
        m_groups[other].awake |= members[which];
        m_awake[other / 64] |= quint64(wakesAny) << other % 64;
    }
}

bool TileEngine::isEmpty(GroupId id) const
{
    return std::memcmp(&cellsOf(id, 0, 0), &cellsOf(0, 0, 0), bytesOfGroup()) == 0;
}

/// Makes the group, and links it to its neighbours, if it does not exist.
GroupId TileEngine::groupAt(Point place)
{
    if (const GroupId existing = m_idByPlace.value(place))
        return existing;
    if (m_freeIds.empty()) {
        if (!m_cells.commit((m_groups.size() + 1) * bytesOfGroup()))
            qBadAlloc();
        m_freeIds.push_back(GroupId(m_groups.size()));
        m_groups.emplace_back();
        m_awake.resize(m_groups.size() / 64 + 1);
    }
    const GroupId id = m_freeIds.back();
    m_freeIds.pop_back();
    m_idByPlace.insert(place, id);

    TileGroup &group = m_groups[id] = TileGroup{.place = place, .isInUse = true};
    for (const int phase : {0, 1}) {
        for (int which = 0; which < 4; ++which) {
            if (const GroupId other = m_idByPlace.value(place + TileGroup::offsetOf(phase, which))) {
                group.neighbours[phase][which] = other;
                m_groups[other].neighbours[1 - phase][which] = id;
            }
        }
    }
    return id;
}

/// Frees the groups that are empty and asleep. It runs when their number has grown by a quarter, so its cost stays in
/// proportion to that of making them.
void TileEngine::sweep()
{
    for (GroupId id = 1; id < m_groups.size(); ++id) {
        TileGroup &group = m_groups[id];
        if (!group.isInUse || group.awake != 0 || !isEmpty(id))
            continue;
        for (const int phase : {0, 1}) {
            for (int which = Tile::Beside; which <= Tile::Diagonal; ++which)
                m_groups[group.neighbours[phase][which]].neighbours[1 - phase][which] = 0;
        }
        group.isInUse = false;
        m_idByPlace.remove(group.place);
        m_freeIds.push_back(id);
    }
    m_sweepAt = m_idByPlace.size() * 5 / 4 + 16;
}

CellPlanes TileEngine::cells() const
{
    const int shift = m_phase * Tile::margin;
    QList<CellTree> planes;
    for (int plane = 0; plane < m_rule.planeCount(); ++plane) {
        Cells cells;
        for (GroupId id = 1; id < m_groups.size(); ++id) {
            for (int tile = 0; tile < TileGroup::size && m_groups[id].isInUse; ++tile) {
                const Tile::Rows &own = cellsOf(id, tile, plane)[m_phase];
                if (own == Tile::Rows())
                    continue;
                std::array<quint64, Tile::side> rows;
                for (int y = 0; y < Tile::side; ++y)
                    rows[y] = own.words[m_rowOrder[y]];
                const Point group = m_groups[id].place;
                const Point place{group.x * TileGroup::side + tile % TileGroup::side,
                                  group.y * TileGroup::side + tile / TileGroup::side};
                cells.addRows({place.x * Tile::side + shift, place.y * Tile::side + shift}, rows);
            }
        }
        planes.append(cells);
    }
    return m_rule.decoded(CellPlanes(planes));
}

} // namespace stonecell::life
