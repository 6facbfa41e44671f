#pragma once

class QWidget;

namespace stonecell {

/// Opens the dialog in which the Defaults are chosen.
void showPreferences(QWidget &window);

} // namespace stonecell
