#pragma once

#include "core/scene/Scene.h"

// A theme as the script of a Life player can draw it.

namespace stonecell {

/// A cell of one colour, without a gradient or a border.
struct PlayerDot
{
    static PlayerDot of(const QList<Shape> &shapes);

    Color color;
    double size = 1; ///< in cells
    bool isRound = false;
};

struct PlayerLook
{
    enum class Side { Light, Dark };

    /// From the second frame of a Playable. For the dark side, the scene must have one.
    static PlayerLook of(const Scene &swatches, Side side);

    /// For a dark page, when the author has chosen no dark theme: the same hues on a dark board.
    PlayerLook dimmed() const;
    /// As resources/player/looks.mjs reads it.
    QString text() const;

    Color board;
    Color grid;
    Color label;
    Color arrow;
    QList<PlayerDot> cells; ///< from state 1, whose size and outline serve for all
};

} // namespace stonecell
