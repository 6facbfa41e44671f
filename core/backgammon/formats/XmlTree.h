#pragma once

#include "core/backgammon/Position.h"

// A position as the element tree that board style sheets describe, in XML.

namespace stonecell::backgammon {

/// The wrappers `match` and `position` may be missing, as may anything that is empty.
Result<Position> readXmlTree(const QString &text, Warnings &warnings);

QByteArray writeXmlTree(const Position &position);

} // namespace stonecell::backgammon
