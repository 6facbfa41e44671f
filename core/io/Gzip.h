#pragma once

#include "core/base/Diagnostic.h"

// Gzipped input and output.

namespace stonecell {

/// The bytes themselves unless they are gzipped, whatever their file is called. It refuses a file that is damaged or
/// cut short, and one that unpacks to more than limits::fileBytes.
Result<QByteArray> unpacked(const QByteArray &bytes);

/// Gzipped if the path ends in ".gz", and otherwise as they are.
QByteArray packedFor(const QString &path, const QByteArray &bytes);

/// The path without a final ".gz".
QString withoutGzipSuffix(const QString &path);

} // namespace stonecell
