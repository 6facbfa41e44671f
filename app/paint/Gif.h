#pragma once

#include "core/jobs/Job.h"
#include "core/language/Language.h"
#include "core/page/Figure.h"

// Figures as GIF.

namespace stonecell {

/// The figure's loop, or its one frame, as a GIF that repeats for ever and carries the description as a comment.
Result<QByteArray> gifPicture(const Loop &figure, const Language &say = {}, const Job &job = {});

} // namespace stonecell
