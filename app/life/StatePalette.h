#pragma once

#include "app/life/CellTools.h"

namespace stonecell::life {

/// The rule's states with their colours and names, from which to choose the one to draw. It hides if there are only
/// two.
QWidget *makeStatePalette(LifeDocument &document, CellTools &tools);

} // namespace stonecell::life
