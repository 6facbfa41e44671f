#pragma once

#include "core/life/Pattern.h"

#include <QSize>

#include <vector>

namespace stonecell::life {

enum class Fate { StaysDead, Birth, Survival, Death };

struct CellState
{
    State state = 0;
    bool isAlive = false;
    int neighbours = 0; ///< the live ones among those that the rule heeds
    Fate fate = Fate::StaysDead;
};

/// The state of every cell in a modest area, and what the next generation will do to it.
class Outlook
{
public:
    Outlook(const Pattern &pattern, const BigRect &area);

    QSize size() const { return m_size; }
    /// Counted from the area's top left.
    CellState at(int x, int y) const { return m_states[size_t(y) * m_size.width() + x]; }

    enum class Aspect { Cells, Neighbours, Fates };
    /// A row of text for each row of cells: "O" for life; a count, or "+" past 9; or "B", "s" and "d". Whatever is
    /// blank is ".".
    QString text(Aspect aspect) const;

private:
    QSize m_size;
    std::vector<CellState> m_states;
};

} // namespace stonecell::life
