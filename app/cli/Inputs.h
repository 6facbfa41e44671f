#pragma once

#include "core/base/Diagnostic.h"

// The files that a command is given, by name or by folder.

namespace stonecell::cli {

struct Input
{
    QString source; ///< a path, "-" or "sample:NAME"
    QString stem;   ///< what its output is called within an output folder, without an extension
};

Input inputNamed(const QString &source);

/// The files at any depth whose extension is that of a readable format, in a fixed order. Their stems keep their
/// subfolders. Hidden files, links to folders and whatever lies in the output folder are left out.
Result<QList<Input>> inputsIn(const QString &folder, const QString &outputFolder);

} // namespace stonecell::cli
