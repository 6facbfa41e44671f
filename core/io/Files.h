#pragma once

#include "core/base/Diagnostic.h"

class QFile;
class QIODevice;

// Whole files, read and written with errors that a user can act on.

namespace stonecell {

/// Reads to the end, and refuses input past limits::fileBytes, endless input included.
Result<QByteArray> readAll(QIODevice &device);
Result<QByteArray> readFile(const QString &path);
/// The bytes of a large file where they lie, for as long as `file` lives: memory for a copy takes longer to come by
/// than a pattern takes to read. Nothing for any other file. The program ends if another cuts the file short meanwhile,
/// so this is not for the window.
std::optional<QByteArray> mapLargeFile(QFile &file);

/// Replaces the file in one step: after a failure it is as it was.
Result<void> writeFile(const QString &path, const QByteArray &bytes);

/// The same for what can be made again. It does not wait for a new file to reach the disk, as no old one is at stake.
Result<void> writeDerivedFile(const QString &path, const QByteArray &bytes);

} // namespace stonecell
