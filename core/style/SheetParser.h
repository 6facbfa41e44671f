#pragma once

#include "core/style/StyleSheet.h"

namespace stonecell {

struct SheetSource
{
    QString path; ///< Names the sheet in errors, and tells one import from another.
    QString text;
};

/// Finds the sheet that an `@import` in another one names.
using ImportResolver = std::function<Result<SheetSource>(const QString &name, const SheetSource &importer)>;

/// Reads a sheet with all that it imports. A variable has its last value throughout, so a sheet can retune an import.
Result<StyleSheet> parseSheet(const SheetSource &source, const ImportResolver &resolveImport);

} // namespace stonecell
