#pragma once

#include "core/life/BigInt.h"

#include <QList>
#include <QPointF>

namespace stonecell::life {

/// The population at the generations that a run has passed through, in their order.
class Populations
{
public:
    struct Sample
    {
        BigInt generation;
        BigInt population;
        bool followsGap = false; ///< Some generations just before it were not counted. record() works that out.
    };

    /// It replaces those of the same or a later generation. When there are very many, the earlier half is thinned.
    void record(const Sample &sample);

    const QList<Sample> &samples() const { return m_samples; }
    const BigInt &peak() const { return m_peak; }
    /// If so, the true peak may be higher than the one that was counted.
    bool hasGaps() const { return std::ranges::any_of(m_samples, &Sample::followsGap); }
    /// Within the unit square: x from the first generation to the last, and y down from the peak to 0. It keeps the
    /// lowest and highest of the samples in each of so many columns. A gap that is wider than a column parts the
    /// curves.
    QList<QList<QPointF>> curves(int columns) const;

    QByteArray csv() const;
    QByteArray svg() const;

private:
    QList<Sample> m_samples;
    BigInt m_peak;
};

} // namespace stonecell::life
