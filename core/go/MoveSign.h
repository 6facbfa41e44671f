#pragma once

#include "core/go/GameTree.h"

// The signs with which a commentator judges a move. They are stored as TE, BM, IT and DO.

namespace stonecell::go {

/// "!", "!!", "?", "??", "!?" and "?!".
const QStringList &moveSigns();

/// One of those, or nothing.
QString signOf(const Node &node);
/// Anything but one of those takes the sign off.
void setSign(Node &node, const QString &sign);

} // namespace stonecell::go
