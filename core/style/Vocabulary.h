#pragma once

#include "core/style/StyleSheet.h"

// The elements and attributes that exist. Each kind of board lists its own in resources/elements: an element on a line,
// with its attributes, and their values if those are fixed.

namespace stonecell {

/// Why one of the selectors can match nothing on any board; empty if there is no such reason.
QString doubtAbout(const QList<Selector> &selectors);

/// The message, and the known word that takes the fewest changes of a letter, unless that is more than half of them.
QString withNearest(const QString &message, const QString &word, const QStringList &known);

} // namespace stonecell
