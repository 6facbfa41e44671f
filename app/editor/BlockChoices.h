#pragma once

#include "core/publish/BoardKind.h"

// The Publish panel's choices, for the options that follow the fence of a block.

namespace stonecell {

/// Without what only an editor can mean, such as its selection.
QList<PublishChoice> choicesOfBlock(const BoardKind &kind);

/// The one that says most of what is given, and nothing else.
int nearestAlternative(const PublishChoice &choice, const GivenOptions &given);

/// The options that the same choice decides on.
QStringList rivalsOf(const QString &option, const QList<PublishChoice> &choices);

} // namespace stonecell
