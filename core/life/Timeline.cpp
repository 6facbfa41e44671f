#include "core/life/Timeline.h"

namespace stonecell::life {

void Timeline::remember(const Checkpoint &checkpoint)
{
    constexpr qsizetype most = 64;
    constexpr double mostLeaves = 50'000;
    if (!m_start)
        m_start = checkpoint;
    while (!m_checkpoints.isEmpty() && m_checkpoints.constLast().generation >= checkpoint.generation)
        m_checkpoints.removeLast();
    m_checkpoints.append(checkpoint);
    while (m_checkpoints.size() > most || (m_checkpoints.size() > 2 && leafCount() > mostLeaves))
        m_checkpoints.removeAt(1);
}

void Timeline::breakAt(const BigInt &generation)
{
    m_checkpoints.clear();
    if (m_start && m_start->generation >= generation)
        m_start.reset();
}

std::optional<Timeline::Checkpoint> Timeline::leadingTo(const BigInt &generation) const
{
    const auto after = std::ranges::upper_bound(m_checkpoints, generation, std::less(), &Checkpoint::generation);
    return after == m_checkpoints.begin() ? std::nullopt : std::optional(*std::prev(after));
}

double Timeline::leafCount() const
{
    double count = 0;
    for (const Checkpoint &checkpoint : m_checkpoints)
        count += checkpoint.cells.leafCount();
    return count;
}

} // namespace stonecell::life
