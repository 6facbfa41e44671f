#pragma once

#include "app/backgammon/BackgammonDocument.h"

namespace stonecell::backgammon {

/// The position's identifiers, to copy or to type over. Its actions() copy them.
QWidget *makeIdBar(BackgammonDocument &document);

} // namespace stonecell::backgammon
