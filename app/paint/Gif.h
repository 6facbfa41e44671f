#pragma once

#include "core/base/Diagnostic.h"
#include "core/scene/Scene.h"

namespace stonecell {

/// The figure's loop, or its one frame, as a GIF that repeats for ever and carries the description as a comment.
Result<QByteArray> gifPicture(const Figure &figure);

} // namespace stonecell
