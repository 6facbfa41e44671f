#pragma once

#include "core/catalog/Reading.h"

// Standard input, output and error. The functions that return an int return the exit status.

namespace stonecell::cli {

enum ExitStatus { Done = 0, Failed = 1, WrongUsage = 2, Interrupted = 130 };

Result<void> writeStandardOutput(const QByteArray &bytes);
int print(const QByteArray &bytes);
int reportError(const QString &input, const Diagnostic &error);
void reportWarnings(const QString &input, const QList<Diagnostic> &warnings);
int usageError(const QString &command, const QString &message);

/// The bytes of a path, "-" or "sample:NAME".
Result<QByteArray> readBytes(const QString &input);
/// Their content, with its warnings reported.
Result<Reading> readInput(const QString &input, const GivenOptions &options);

/// Lines with their columns aligned.
QString table(const QList<QStringList> &rows);

} // namespace stonecell::cli
