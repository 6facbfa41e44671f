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
    };

    /// It replaces those of the same or a later generation. When there are very many, the earlier half is thinned.
    void record(const Sample &sample);

    const QList<Sample> &samples() const { return m_samples; }
    const BigInt &peak() const { return m_peak; }
    /// Within the unit square: x from the first generation to the last, and y down from the peak to 0. It keeps the
    /// lowest and highest of the samples in each of so many columns.
    QList<QPointF> curve(int columns) const;

    QByteArray csv() const;
    QByteArray svg() const;

private:
    QList<Sample> m_samples;
    BigInt m_peak;
};

} // namespace stonecell::life
