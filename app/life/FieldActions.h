#pragma once

#include "app/life/LifeView.h"

class QMenu;
class QToolBar;

// The menus, tool buttons and keys of the Life field.

namespace stonecell::life {

// The commands of the field, with Golly's keys. Plain letters work only while the field has the focus.

/// The tools and the ways to look, in the menu and on the tool bar.
void addToolActions(QWidget &editor, LifeView &view, LifeDocument &document, QMenu &menu, QToolBar &toolBar);
void addSelectionActions(QWidget &editor, LifeView &view, LifeDocument &document, QMenu &menu, QToolBar &toolBar);

} // namespace stonecell::life
