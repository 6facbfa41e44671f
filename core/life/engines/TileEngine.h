#pragma once

#include "core/life/engines/Reservation.h"
#include "core/life/engines/TeamEngine.h"
#include "core/life/engines/TileGroup.h"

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
/// Threads take the groups that are awake in the same order at every visit, and so find most in their own caches.
class TileEngine final : public TeamEngine
{
public:
    static Result<EnginePtr> make(const Pattern &pattern, const EngineOptions &options);
    TileEngine(const Pattern &pattern, const EngineOptions &options);

    CellPlanes cells() const override;
    qint64 bytesUsed() const override;

private:
    Result<void> advanceTogether(const BigInt &generations, const Job &job) override;

    struct GroupVisit
    {
        GroupId id;
        TileGroup::Members tiles;
        TileGroup::Reach woken;
    };

    bool load(const Cells &cells, int plane);
    Tile::Rows &rowsAt(Point place, int plane);
    size_t bytesOfGroup() const { return TileGroup::size * sizeof(Tile::Phases) * m_rule.planeCount(); }
    Tile::Phases &cellsOf(GroupId group, int tile, int plane) const;
    bool isEmpty(GroupId id) const;
    bool isAsleep() const;
    void visit(int generations);
    void visitGroups(std::span<GroupVisit> groups, int generations) const;
    void wakeAll();
    void wake(GroupId id, TileGroup::Reach tiles, int phaseWritten);
    GroupId groupAt(Point place);
    void sweep();

    CompiledRule m_rule;
    EngineOptions m_options;
    std::array<quint8, Tile::side> m_rowOrder = Tile::rowOrder();

    Reservation m_cells; ///< group by group, tile by tile, and plane by plane
    std::vector<TileGroup> m_groups;
    QHash<Point, GroupId> m_idByPlace;
    std::vector<GroupId> m_freeIds;
    qsizetype m_sweepAt = 0; ///< groups in use

    std::vector<quint64> m_awake; ///< a bit for each group
    std::vector<GroupVisit> m_visits;
    int m_phase = 0;
    /// Sleep holds only while each phase does the same as last time: as many generations, from the same parity.
    std::array<std::pair<int, bool>, 2> m_lastStep{};
};

} // namespace stonecell::life
