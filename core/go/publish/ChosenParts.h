#pragma once

#include "core/go/publish/GoContent.h"

// The parts of a page that the options ask for.

namespace stonecell {

/// The parts of one game. `problemNumber` is its place on a problem sheet, if it is on one.
Result<QList<go::PagePart>> partsOf(const go::GameTree &game, const Options &options,
                                    const std::optional<GoContent::Focus> &focus, int problemNumber,
                                    go::Budget &budget);

/// Whether the words of the record are wanted. An editor's own diagram goes without.
bool wantsCommentary(const GoOptions &options, const std::optional<GoContent::Focus> &focus);

} // namespace stonecell
