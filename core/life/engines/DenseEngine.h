#pragma once

#include "core/life/engines/DenseKernel.h"
#include "core/life/engines/Reservation.h"
#include "core/life/engines/TeamEngine.h"

namespace stonecell::life {

/// The engine for a finite grid: one bit for every cell, alive or not, and no decisions to make.
///
/// The kernel is faster than main memory, so the torus is cut into bands that fit the cache, and a band goes through
/// several generations before the next is touched. To do that alone, it takes along as many extra rows above and below
/// as there are generations; one of them on each side goes stale at every step. Bands then depend on nothing but the
/// old grid, so threads share them out and meet only once a pass. Within a band, the kernel does the same with strips
/// that fit the first-level cache.
///
/// Any other shape is stored as a torus with one more cell on each side. Before each generation, that rim is filled
/// with whatever the shape has there.
class DenseEngine final : public TeamEngine
{
public:
    static Result<EnginePtr> make(const Pattern &pattern, const EngineOptions &options);
    DenseEngine(const Pattern &pattern, int threads);

    /// Whether it is the one to choose for the pattern, if the choice is open.
    static bool suits(const Pattern &pattern, const EngineOptions &options);

    CellPlanes cells() const override;
    qint64 bytesUsed() const override { return qint64(bytesNeeded(m_grid, m_rule.planeCount())); }

private:
    Result<void> advanceTogether(const BigInt &generations, const Job &job) override;

    class Rows
    {
    public:
        Rows(const RowLayout &layout, qint64 count, int planes);

        size_t planeStride() const { return m_planeStride; }
        quint64 *operator[](qint64 row) const
        {
            return static_cast<quint64 *>(m_words->data()) + m_lead + row * m_stride;
        }
        RowBlock from(qint64 row) const { return {(*this)[row], planeStride()}; }

    private:
        qint64 m_stride;
        qint64 m_planeStride;
        qint64 m_lead; ///< room for the first row's ghost
        std::unique_ptr<Reservation> m_words;
    };

    using Workspace = std::array<Rows, 2>;

    /// A cell of the rim, and the one that it copies, each as a word from the first row's start and a bit.
    struct RimCell
    {
        qint64 word = 0;
        qint64 sourceWord = 0;
        quint8 bit = 0;
        quint8 sourceBit = 0;
        bool hasSource = false;
    };

    static double bytesNeeded(const Grid &grid, int planes);
    bool load(const CellTree &tree, int plane);
    CellTree cellsOf(int plane) const;
    quint64 fingerprint() const;
    void planRim();
    void fillRim();
    bool runPass(int generations, const Job &job);
    void stepBand(qint64 top, int generations, const Workspace &workspace) const;

    CompiledRule m_rule;
    Grid m_grid;
    Rect m_area; ///< with the rim
    RowLayout m_layout;
    qint64 m_bandHeight;
    int m_passDepth; ///< in generations
    Rows m_current;
    Rows m_next;
    std::vector<Workspace> m_workspaces; ///< one for each thread
    std::vector<RimCell> m_rim;
};

} // namespace stonecell::life
