#pragma once

#include "app/publish/Export.h"

class QWidget;

// Copying an export.

namespace stonecell {

/// Puts an export on the clipboard: text as text, and a picture as a picture. It gives the export's warnings, or
/// nothing if the user cancels a slow one.
std::optional<Result<Warnings>> copyExport(QWidget *parent, const Exportable &board);

} // namespace stonecell
