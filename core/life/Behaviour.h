#pragma once

#include "core/life/engines/Engine.h"

namespace stonecell::life {

/// So many objects of one kind.
struct Tally
{
    QString name; ///< or else what it does, in words
    QString apgcode;
    int count = 0;
};

/// What a pattern does in the long run.
struct Behaviour
{
    enum class Type { Unknown, StillLife, Oscillator, Spaceship, Settles, DiesOut, Gun };

    Type type = Type::Unknown;
    int period = 0;
    Point shift; ///< in one period
    /// Where it dies out or starts to repeat. If it is unknown, how far the search went.
    BigInt generation;
    QString apgcode;        ///< if it repeats from the start, and would do so on the plane too
    QList<Tally> census;    ///< of what remains once it repeats
    QList<Tally> departing; ///< the spaceships that have left it, or that a gun emits in each period

    bool repeats() const { return type == Type::StillLife || type == Type::Oscillator || type == Type::Spaceship; }
};

/// A search ends at whichever of the limits comes first.
struct Effort
{
    int generations = limits::identifiedPeriod;
    qint64 leaves = 2'000'000; ///< the squares of 32 by 32 cells, summed over all generations
    bool findsApgcode = true;
    bool takesCensus = false; ///< and so also finds guns, and what settles but for spaceships that leave
    qint64 memoryBytes = qint64(1) << 30;
};

/// Runs the pattern until it repeats itself, here or elsewhere, or is gone. Under History only life counts.
Behaviour identify(const Pattern &pattern, Effort effort = {}, const Job &job = {});

/// What is seen in a fixed area, whatever goes on outside: an oscillator if that repeats from the start for as long as
/// it is watched, or what settles if it does so for the later half of that time.
Behaviour identifyWithin(const Pattern &pattern, const BigRect &area, Effort effort, const Job &job = {});

/// The generations after which a spaceship is back in its place on a torus. Nothing if it never is.
std::optional<BigInt> lapOf(const Behaviour &spaceship, const Grid &grid);

/// The cells moved by the offset. On a torus, those that leave by one side come in by the other.
CellPlanes movedOnGrid(const CellPlanes &cells, Point offset, const Grid &grid);

} // namespace stonecell::life
