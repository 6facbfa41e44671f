#pragma once

#include "core/style/StyleSheet.h"

// From the text of a theme to its rules.

namespace stonecell {

struct SheetSource
{
    QString path; ///< Names the sheet in errors, and tells one import from another.
    QString text;
};

/// Finds the files that a sheet names.
struct SheetFiles
{
    std::function<Result<SheetSource>(const QString &name, const SheetSource &importer)> import;
    /// A failure is only a warning. Without this function, no image or font is opened.
    std::function<Result<AttachmentPtr>(const QString &name, const SheetSource &user)> attach;
};

/// Reads a sheet with all that it imports. A variable has its last value throughout, so a sheet can retune an import.
Result<StyleSheet> parseSheet(const SheetSource &source, const SheetFiles &files);

} // namespace stonecell
