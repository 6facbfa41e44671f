#pragma once

#include "core/page/Figure.h"

namespace stonecell {

/// A figure that the script of resources/player brings to life. Its first frame is the still that shows without the
/// script, and its second is a sample of each state, from which the player takes its look.
struct Playable : Figure
{
    QString data; ///< for the script
};

} // namespace stonecell
