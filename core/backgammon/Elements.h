#pragma once

#include "core/backgammon/Diagram.h"
#include "core/style/Element.h"

// A backgammon diagram as an element tree, and the names that it uses.

namespace stonecell::backgammon {

/// The tree that themes style, which docs/themes.md lists.
Element elementsOf(const Diagram &diagram, const Language &say = {});

/// The same without what only a drawing needs: the tree that the XML format holds.
Element bareTreeOf(const Position &position);

/// The value of the attribute `player`: "you" for the bottom player, and "him" for the other.
QString playerName(Player player);
std::optional<Player> playerNamed(const QString &name);
/// By Offer, the values of the attribute `offer`.
const QStringList &offerNames();

/// A point, or a player's bar or tray.
struct Place
{
    Player side = Bottom;
    int number = 0; ///< as that side counts

    /// Another player's bar or tray stands for their own.
    int numberFor(Player player) const { return isPoint(number) && player != side ? opposite(number) : number; }

    bool operator==(const Place &) const = default;
};

/// Nothing unless the element is a `point`, a `bar` or a `home`.
std::optional<Place> placeOf(const Element &element);

} // namespace stonecell::backgammon
