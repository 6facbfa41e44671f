#pragma once

#include "core/life/engines/RangeKernel.h"
#include "core/life/engines/TeamEngine.h"
#include "core/life/engines/Transitions.h"

#include <unordered_map>

namespace stonecell::life {

/// The engine for any rule on any grid: a byte for each cell, in square patches that exist only where they are needed.
///
/// A cell can change only if one within its range has just done so. So each patch has a stale rectangle, and a
/// generation works out only those: it copies each, with a rim as wide as the range, into a window, steps that, and
/// makes the surroundings of whatever differs stale for the next.
class ByteEngine final : public TeamEngine
{
public:
    static Result<EnginePtr> make(const Pattern &pattern, const EngineOptions &options);
    ByteEngine(const Pattern &pattern, const EngineOptions &options);

    CellPlanes cells() const override;
    qint64 bytesUsed() const override;

private:
    Result<void> advanceTogether(const BigInt &generations, const Job &job) override;

    struct Patch
    {
        State *at(Point cell) { return &cells[(cell.y - area.top) * area.width() + cell.x - area.left]; }

        Rect area;
        std::vector<State> cells;
        Rect stale;
        Rect changed;
        const State *next = nullptr; ///< of the stale cells, in rows as wide as their window
    };
    struct PointHash
    {
        size_t operator()(Point place) const { return qHash(place); }
    };
    /// What one thread needs.
    struct alignas(128) Worker
    {
        std::variant<Transitions, RangeKernel> rule;
        std::vector<State> window;
        std::vector<State> results;
    };

    /// Visits the parts of the grid that are seen in an area, each with the offset from there to where it is seen.
    void forEachImage(const Rect &area, const auto &visit) const;
    /// Visits the place of each patch that the area touches.
    void forEachPlace(const Rect &area, const auto &visit) const;
    /// On a grid whose sides join with a twist or a shift: the cells just outside it, each with the one seen there.
    void forEachRimCell(const Rect &area, const auto &visit) const;
    Patch &patchAt(Point place);
    void makeStale(const Rect &area);
    void noteChange(const Rect &area);
    void fillWindow(const Rect &area, std::vector<State> &window);
    void stepShare(int member, int members);
    void commit(Patch &patch) const;
    void step();
    void sweep();

    Grid m_grid;
    Rect m_area;
    int m_range;
    int m_side; ///< of a patch
    EngineOptions m_options;
    std::vector<Worker> m_workers;
    std::unordered_map<Point, Patch, PointHash> m_patches;
    std::vector<Patch *> m_stale;
    size_t m_sweepAt = 0;
};

} // namespace stonecell::life
