#pragma once

class QMenu;

// Menus that are filled anew each time that they open. All but the first need a current document.

namespace stonecell {

class Workspace;

void fillRecentFiles(QMenu &menu, Workspace &workspace);
void fillEncodings(QMenu &menu, Workspace &workspace);
void fillCopyAs(QMenu &menu, Workspace &workspace);
void fillThemes(QMenu &menu, Workspace &workspace);

} // namespace stonecell
