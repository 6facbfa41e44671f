#pragma once

#include "core/life/engines/DenseKernel.h"
#include "core/life/engines/Engine.h"
#include "core/life/engines/ThreadTeam.h"

#include <hwy/aligned_allocator.h>

namespace stonecell::life {

/// The engine for a torus: one bit for every cell, alive or not, and no decisions to make.
///
/// The kernel is faster than main memory, so the torus is cut into bands that fit the cache, and a band goes through
/// several generations before the next is touched. To do that alone, it takes along as many extra rows above and below
/// as there are generations; one of them on each side goes stale at every step. Bands then depend on nothing but the
/// old grid, so threads share them out and meet only once a pass.
class DenseEngine final : public Engine
{
public:
    DenseEngine(const Pattern &pattern, int threads);

    static double bytesNeeded(Grid grid);

    Result<void> advance(qint64 generations, const std::stop_token &stop) override;
    qint64 age() const override { return m_age; }
    qint64 population() const override;
    Cells cells(const Rect &area) const override;

private:
    class Rows
    {
    public:
        Rows(const RowLayout &layout, qint64 count);
        quint64 *operator[](qint64 row) const { return m_words.get() + m_lead + row * m_stride; }

    private:
        qint64 m_stride;
        qint64 m_lead; ///< room for the first row's ghost
        hwy::AlignedFreeUniquePtr<quint64[]> m_words;
    };

    using Workspace = std::array<Rows, 2>;

    void stepBand(qint64 top, int generations, const Workspace &workspace) const;

    Rule m_rule;
    Rect m_area;
    RowLayout m_layout;
    ThreadTeam m_team;
    qint64 m_bandHeight;
    int m_passDepth; ///< in generations
    Rows m_current;
    Rows m_next;
    std::vector<Workspace> m_workspaces; ///< one for each thread
    qint64 m_age = 0;
};

} // namespace stonecell::life
