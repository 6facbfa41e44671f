#pragma once

#include "core/page/Figure.h"

namespace stonecell {

/// A figure that resources/player/player.js brings to life. Without the script, it is a still.
struct Playable : Figure
{
    QString data; ///< for the script
    /// Refuses a page of so many bytes that holds nothing else.
    std::function<Result<void>(qsizetype)> checkPageSize;
};

} // namespace stonecell
