#pragma once

#include "core/life/engines/Engine.h"

namespace stonecell::life {

/// Runs a grid on an engine that was not made for it: a huge torus on tiles, or a tube on the dense engine.
///
/// Nothing travels faster than one cell a generation. So a pattern n cells from the sides can run on the plane for n
/// generations, and one that is nearer can do so if it is first surrounded by n cells copied from beyond them. Likewise
/// an unbounded side can be cut off n cells beyond the pattern. The run is a series of such legs, each with a new
/// engine.
class LegEngine final : public Engine
{
public:
    LegEngine(const Pattern &pattern, const EngineOptions &options);

    Result<void> advance(const BigInt &generations, const Interrupt &isInterrupted) override;
    CellTree cells() const override { return m_pattern.cells; }
    qint64 bytesUsed() const override { return m_legBytes; }

private:
    struct Leg
    {
        Pattern start;
        BigInt generations;
        BigPoint offset; ///< of its cells from where they belong
    };

    std::optional<Leg> denseLeg(const BigRect &bounds, const BigInt &wanted) const;
    Leg planeLeg(const BigRect &bounds, const BigInt &wanted) const;
    CellTree copiesAcrossSeams(qint64 margin) const;
    Cells rim() const;

    Pattern m_pattern;
    EngineOptions m_options;
    qint64 m_legBytes = 0;
};

} // namespace stonecell::life
