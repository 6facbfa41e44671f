#pragma once

class QTabBar;
class QTabWidget;
class QWidget;

// What keeps many tabs readable.

namespace stonecell {

/// Its tabs shrink only as far as a usual name stays whole, and then scroll.
QTabBar *makeReadableTabBar();

/// A button whose menu has every tab by its full name.
QWidget *makeTabList(QTabWidget &tabs);

} // namespace stonecell
