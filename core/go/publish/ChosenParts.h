#pragma once

#include "core/go/publish/GoContent.h"

// What the board options of Go ask for.

namespace stonecell {

using BoardOptions = QMap<QString, QString>;

/// The parts of one game. `problemNumber` is its place on a problem sheet, if it is on one.
Result<QList<go::PagePart>> partsOf(const go::GameTree &game, const Options &options,
                                    const std::optional<GoContent::Focus> &focus, int problemNumber,
                                    go::Budget &budget);

/// The value of --crop, on a board.
Result<go::Crop> cropOf(const QString &text, QRect board);

/// Whether the words of the record are wanted. An editor's own diagram goes without.
bool wantsCommentary(const BoardOptions &options, const std::optional<GoContent::Focus> &focus);

} // namespace stonecell
