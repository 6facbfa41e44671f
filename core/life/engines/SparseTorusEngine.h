#pragma once

#include "core/life/engines/Engine.h"

namespace stonecell::life {

/// The engine for a tube, and for a torus that is too large or too empty to be stored whole.
///
/// Nothing travels faster than one cell a generation. So a pattern n cells from the seam can run on the plane for n
/// generations, and one that is nearer can do so if it is first surrounded by n cells copied from the far side.
class SparseTorusEngine final : public Engine
{
public:
    SparseTorusEngine(const Pattern &pattern, const EngineOptions &options);

    Result<void> advance(qint64 generations, const std::stop_token &stop) override;
    qint64 age() const override { return m_age; }
    qint64 population() const override { return m_cells.population(); }
    Cells cells(const Rect &area) const override { return m_cells.within(area); }

private:
    Cells withCopiedMargin(qint64 margin) const;

    Cells m_cells;
    Rule m_rule;
    Grid m_grid;
    EngineOptions m_options;
    qint64 m_age = 0;
};

} // namespace stonecell::life
