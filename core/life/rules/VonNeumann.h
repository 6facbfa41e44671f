#pragma once

#include "core/life/rules/Surroundings.h"

#include <QString>

namespace stonecell::life {

/// Von Neumann's automaton of 29 states, and the two that extend it to 32.
struct VonNeumann
{
    enum class Variant { JvN29, Nobili32, Hutton32 };

    int stateCount() const { return variant == Variant::JvN29 ? 29 : 32; }
    State next(const Surroundings &now) const;
    static QString nameOf(State state);
    /// What a state becomes when x and y change places, and when left and right do.
    static State transposed(State state);
    static State mirrored(State state);

    bool operator==(const VonNeumann &) const = default;

    Variant variant = Variant::JvN29;
};

} // namespace stonecell::life
