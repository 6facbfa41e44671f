#pragma once

#include "core/life/engines/Engine.h"

namespace stonecell::life {

/// Runs a grid on an engine that was not made for it: a huge torus on tiles, or a tube on the dense engine.
///
/// Nothing travels faster than one cell a generation. So a pattern n cells from the sides can run on the plane for n
/// generations, and one that is nearer can do so if it is first surrounded by n cells copied from beyond them. Likewise
/// an unbounded side can be cut off n cells beyond the pattern. The run is a series of such pieces, each with a new
/// engine.
class PiecewiseEngine final : public Engine
{
public:
    PiecewiseEngine(const Pattern &pattern, const EngineOptions &options);

    Result<void> advance(const BigInt &generations, const Job &job) override;
    CellPlanes cells() const override { return m_pattern.cells; }
    qint64 bytesUsed() const override { return m_pieceBytes; }

private:
    struct Piece
    {
        Pattern start;
        BigInt generations;
        BigPoint offset; ///< of its cells from where they belong
    };

    std::optional<Piece> densePiece(const BigRect &bounds, const BigInt &wanted) const;
    Piece planePiece(const BigRect &bounds, const BigInt &wanted) const;
    CellPlanes copiesAcrossSeams(qint64 margin) const;
    CellPlanes rim() const;
    Cells rimOf(const CellTree &plane) const;

    Pattern m_pattern;
    EngineOptions m_options;
    qint64 m_pieceBytes = 0;
};

} // namespace stonecell::life
