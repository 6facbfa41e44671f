#pragma once

#include "core/style/StyleSheet.h"

// The elements and attributes that exist. Each kind of board lists its own in resources/elements: an element on a line,
// with its attributes, and their values if those are fixed.

namespace stonecell {

/// Why one of the selectors can match nothing on any board; empty if there is no such reason.
QString doubtAbout(const QList<Selector> &selectors);

/// The one that takes the fewest changes of a letter; empty if even that is more than half of them.
QString nearestWord(const QString &word, const QStringList &known);

} // namespace stonecell
