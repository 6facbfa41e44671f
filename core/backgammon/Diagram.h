#pragma once

#include "core/backgammon/Analysis.h"
#include "core/language/Language.h"

namespace stonecell::backgammon {

/// A position, and how its author shows it.
struct Diagram
{
    Position position;
    QList<Move> arrows;
    bool homeIsLeft = false;
    Player nearPlayer = Bottom; ///< the one who is drawn at the bottom
    bool showsNumbers = true;
    std::array<QString, 2> names;
    QString caption;
    QString theme;
    QString language; ///< its code, if one has been chosen
    std::optional<Analysis> analysis;

    QString nameOf(Player player, const Language &say = {}) const;
    /// Without all that would give the answer away.
    Diagram asQuestion() const;

    bool operator==(const Diagram &) const = default;
};

} // namespace stonecell::backgammon
