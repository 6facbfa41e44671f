#include "core/life/Timeline.h"

namespace stonecell::life {

void Timeline::remember(const Checkpoint &checkpoint)
{
    constexpr qsizetype most = 64;
    constexpr double mostLeaves = 50'000;
    if (!m_start)
        m_start = checkpoint;
    if (!m_source)
        m_source = checkpoint;
    while (!m_checkpoints.isEmpty() && m_checkpoints.constLast().generation >= checkpoint.generation)
        m_checkpoints.removeLast();
    m_checkpoints.append(checkpoint);
    while (m_checkpoints.size() > most || (m_checkpoints.size() > 2 && leafCount() > mostLeaves))
        m_checkpoints.removeAt(1);
}

void Timeline::breakAt(const BigInt &generation)
{
    m_checkpoints.clear();
    m_source.reset();
    if (m_start && m_start->generation >= generation)
        m_start.reset();
}

Result<void> Timeline::changeRule(const Rule &old, const Pattern &pattern)
{
    m_checkpoints.clear();
    for (std::optional<Checkpoint> *kept : {&m_start, &m_source}) {
        if (*kept && (*kept)->generation >= pattern.generation)
            kept->reset();
        if (!*kept)
            continue;
        Pattern earlier = pattern.with(converted((*kept)->cells, old, pattern.rule), (*kept)->generation);
        if (const Result<void> fitted = earlier.fitToGrid(); !fitted)
            return failure(Tr::tr("at generation %1, %2").arg(toReadable(earlier.generation), fitted.error().message));
        (*kept)->cells = earlier.cells;
    }
    return {};
}

void Timeline::startAt(const Checkpoint &checkpoint)
{
    m_start = m_source = checkpoint;
    m_checkpoints.removeIf([&checkpoint](const Checkpoint &one) { return one.generation < checkpoint.generation; });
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
