#pragma once

#include "core/life/Populations.h"

// What a plot of the population shows, in the window and as SVG.

namespace stonecell::life {

struct Curve
{
    QString name;               ///< empty for the one curve of a two-state rule
    std::optional<Color> color; ///< likewise
    QList<QList<QPointF>> pieces;
};

/// Curves that share a scale.
struct Band
{
    QString title; ///< empty if it is the only one
    BigInt peak;
    bool isTruePeak = true; ///< If not, it is only the highest that was counted.
    QList<Curve> curves;
    qsizetype statesLeftOut = 0;
};

/// The live states have a band of their own, as a trail or a wire would dwarf them. A band has only its most numerous
/// states, in the rule's colours, made as much darker or lighter as they must be to show on the ground.
QList<Band> bandsOf(const Populations &populations, const Rule &rule, int columns, Color ground);

/// "and 12 more states", or nothing.
QString leftOutInWords(const QList<Band> &bands);

QByteArray svgOf(const Populations &populations, const Rule &rule);

} // namespace stonecell::life
