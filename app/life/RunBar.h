#pragma once

#include "app/life/LifeView.h"

class QMenu;

namespace stonecell::life {

/// The controls that run a pattern, beneath the field and in their menu.
QWidget *makeRunBar(QWidget &editor, LifeView &view, LifeDocument &document, QMenu &menu);

} // namespace stonecell::life
