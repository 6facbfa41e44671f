#pragma once

#include "app/publish/Export.h"

namespace stonecell {

/// Puts an export on the clipboard: text as text, and a picture as a picture.
Result<void> copyExport(const Content &content, const ExportFormat &format, const Options &options, Warnings &warnings);

} // namespace stonecell
