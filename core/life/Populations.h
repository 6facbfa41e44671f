#pragma once

#include "core/life/rules/Rule.h"

#include <QList>
#include <QPointF>

namespace stonecell::life {

/// The population at the generations that a run has passed through, in their order.
class Populations
{
public:
    struct Sample
    {
        static Sample of(const CellPlanes &cells, const BigInt &generation);
        BigInt countOf(int state) const;
        /// Under History, the cells of the odd states.
        BigInt aliveUnder(const Rule &rule) const;

        BigInt generation;
        BigInt population;       ///< of every state but 0
        QList<BigInt> byState;   ///< empty if all are of state 1
        bool followsGap = false; ///< Some generations just before it were not counted. record() works that out.
    };

    /// It replaces those of the same or a later generation. When there are very many, the earlier half is thinned.
    void record(const Sample &sample);

    /// What is still true of them once the rule has changed.
    Populations carriedOver(const Rule &before, const Rule &after) const;

    const QList<Sample> &samples() const { return m_samples; }
    const BigInt &peak() const { return m_peak; }
    /// If so, the true peak may be higher than the one that was counted.
    bool hasGaps() const { return std::ranges::any_of(m_samples, &Sample::followsGap); }
    /// If so, the peak of a single state may be gone.
    bool isThinned() const { return m_isThinned; }
    /// The highest count of each of the rule's states that has occurred.
    QMap<int, BigInt> peaksByState(const Rule &rule) const;

    using Count = std::function<BigInt(const Sample &)>;
    /// Within the unit square: x from the first generation to the last, and y down from `peak` to 0. It keeps the
    /// lowest and highest of the samples in each of so many columns. A gap that is wider than a column parts the
    /// curves.
    QList<QList<QPointF>> curves(int columns, const Count &count, const BigInt &peak) const;

    /// With more than two states, further columns count the live cells under History, and each state that has occurred.
    QByteArray csv(const Rule &rule) const;

private:
    QList<Sample> m_samples;
    BigInt m_peak;
    bool m_isThinned = false;
};

} // namespace stonecell::life
