#pragma once

#include "core/catalog/BoardKind.h"

// The one table of boards, formats and samples. Nothing above it switches on the kind of board.

namespace stonecell {

const QList<const BoardKind *> &boardKinds();

/// Null if the kind has no such format.
const Format *findFormat(const BoardKind &kind, const QString &name);

/// Fails for a value that is malformed, and warns of an option that belongs to another kind of board.
Result<void> checkBoardOptions(const BoardKind &kind, const Options &options, Warnings &warnings);

/// Reads bytes in whichever format they are, or in Options::format.
Result<Reading> readContent(const QByteArray &bytes, const Options &options, Warnings &warnings);

/// The bytes of a file, or of a built-in sample named as "sample:NAME".
Result<QByteArray> readSource(const QString &pathOrSample);

/// The name within "sample:NAME"; empty for anything else.
QString sampleName(const QString &source);

} // namespace stonecell
