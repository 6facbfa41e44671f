#pragma once

#include "core/backgammon/Moves.h"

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

    QString nameOf(Player player) const
    {
        if (!names[player].isEmpty())
            return names[player];
        return player == Bottom ? Tr::tr("White") : Tr::tr("Black");
    }

    bool operator==(const Diagram &) const = default;
};

} // namespace stonecell::backgammon
