#pragma once

#include "core/life/Behaviour.h"

// The objects that a pattern is made of.

namespace stonecell::life {

/// A part of a pattern that runs by itself.
struct Object
{
    Rect bounds;
    qint64 population = 0;
    Behaviour behaviour;
    QString name; ///< if it is well known
};

/// Splits the cells as finely as leaves each part repeating by itself. None if there are too many.
QList<Object> objectsOf(const Pattern &pattern, const Job &job);

/// From the commonest.
QList<Tally> tallied(const QList<Object> &objects);

/// For a pattern that never repeats as a whole: a gun, or what has settled but for spaceships that will meet nothing.
/// The populations are those of every generation up to its own.
std::optional<Behaviour> behaviourApartFromShips(const Pattern &now, std::span<const qint64> populations,
                                                 const Job &job);

} // namespace stonecell::life
