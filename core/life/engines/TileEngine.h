#pragma once

#include "core/life/engines/Engine.h"
#include "core/life/engines/ThreadTeam.h"
#include "core/life/engines/TileKernel.h"

#include <QHash>

namespace stonecell::life {

/// The engine for the plane: it keeps only the tiles that hold cells, and visits only those where something happens.
///
/// A visit loads a window of 32 by 32 cells and runs it for up to four generations, after which the middle 24 by 24
/// are still right. A centred window would need all eight neighbouring tiles. Instead the grid of tiles shifts back and
/// forth: in phase 0 a window starts at the tile's corner and takes in three tiles to the south-east, so that its
/// middle lies four cells further on; in phase 1 it takes in three to the north-west, and comes back.
///
/// A tile keeps the cells of both phases. If a visit reproduces what it wrote last time, those who read it would do
/// the same, so it wakes nobody. Thus everything whose period divides eight falls asleep and costs nothing.
///
/// Each thread always takes the same tiles, and so finds them in its own cache.
class TileEngine final : public Engine
{
public:
    static Result<EnginePtr> make(const Pattern &pattern, const EngineOptions &options);
    TileEngine(const Pattern &pattern, const EngineOptions &options);

    Result<void> advance(const BigInt &generations, const Job &job) override;
    CellPlanes cells() const override;
    qint64 bytesUsed() const override;

private:
    /// What one thread writes during a visit.
    struct alignas(128) Worker
    {
        std::array<std::vector<quint64>, 2> woken;   ///< a bit for each tile, by the phase in which to visit it
        std::vector<std::pair<TileId, int>> missing; ///< neighbours that have to be made, and woken
        std::vector<TileId> ids;
        std::vector<TileSet> toWake;
        bool hasWokenAny = false;
    };
    void load(const Cells &cells, int plane);
    size_t furtherIndex(TileId id, int plane) const { return size_t(id) * (m_rule.planeCount() - 1) + plane - 1; }
    const Tile::Phases &phasesOf(TileId id, int plane) const
    {
        return plane == 0 ? m_tiles[id].cells : m_further[furtherIndex(id, plane)];
    }
    bool isEmpty(TileId id) const;
    bool isAsleep() const;
    void visit(int generations);
    void visitShare(int member, int members, int generations);
    void wakeAll();
    void wake(Worker &worker, TileId id, TileSet tiles, int phaseWritten) const;
    void makeMissingTiles(int phaseWritten);
    bool isAwake(TileId id) const;
    TileId tileAt(Point place);
    void sweep();

    CompiledRule m_rule;
    EngineOptions m_options;
    ThreadTeam m_team;

    std::vector<Tile> m_tiles{1};
    std::vector<Tile::Phases> m_further; ///< the planes after the first, tile by tile
    QHash<Point, TileId> m_idByPlace;
    std::vector<TileId> m_freeIds;
    qsizetype m_sweepAt = 0; ///< tiles in use

    std::vector<Worker> m_workers;
    int m_workersUsed = 1; ///< in the last visit
    size_t m_visitedCount = 0;
    int m_phase = 0;
    /// Sleep holds only while each phase does the same as last time: as many generations, from the same parity.
    std::array<std::pair<int, bool>, 2> m_lastStep{};
};

} // namespace stonecell::life
