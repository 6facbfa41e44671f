#pragma once

#include "app/life/LifeView.h"

class QMenu;
class QToolBar;

// The menus and tool buttons of the Life field, with Golly's keys. Plain letters work only while it has the focus.

namespace stonecell::life {

/// The tools and the ways to look, in the menu and on the tool bar.
void addToolActions(QWidget &editor, LifeView &view, LifeDocument &document, QMenu &menu, QToolBar &toolBar);
void addSelectionActions(QWidget &editor, LifeView &view, LifeDocument &document, QMenu &menu, QToolBar &toolBar);

} // namespace stonecell::life
