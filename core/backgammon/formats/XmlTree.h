#pragma once

#include "core/backgammon/Diagram.h"

// A position with its players' names, as the element tree that board style sheets describe, in XML.

namespace stonecell::backgammon {

/// The wrappers `match` and `position` may be missing, as may anything that is empty.
Result<Diagram> readXmlTree(const QString &text, Warnings &warnings);

QByteArray writeXmlTree(const Diagram &diagram);

} // namespace stonecell::backgammon
