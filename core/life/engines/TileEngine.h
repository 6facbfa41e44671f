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
class TileEngine final : public Engine
{
public:
    TileEngine(const Cells &cells, Rule rule, const EngineOptions &options);

    Result<void> advance(qint64 generations, const std::stop_token &stop) override;
    qint64 age() const override { return m_age; }
    qint64 population() const override;
    Cells cells(const Rect &area) const override;

private:
    void visit(int generations);
    void wakeAll();
    void wake(TileId id, TileSet tiles, int phaseWritten);
    TileId tileAt(Point place);
    void sweep();
    Point originOf(const Tile &tile) const;

    Rule m_rule;
    qint64 m_memoryBytes;
    ThreadTeam m_team;

    std::vector<Tile> m_tiles{1};
    QHash<Point, TileId> m_idByPlace;
    std::vector<TileId> m_freeIds;
    qsizetype m_sweepAt = 0; ///< tiles in use

    std::vector<TileId> m_awake;
    std::vector<TileId> m_visited;
    std::vector<TileSet> m_toWake;
    int m_phase = 0;
    std::array<int, 2> m_lastStep{}; ///< Sleep holds only while each phase does as many generations as last time.
    qint64 m_age = 0;
};

} // namespace stonecell::life
