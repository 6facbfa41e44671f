#pragma once

class QMainWindow;

namespace stonecell {

/// Lists every command of the window's menus that has a key, so it covers whichever editor is current.
void showShortcuts(QMainWindow &window);

} // namespace stonecell
