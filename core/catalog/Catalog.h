#pragma once

#include "core/catalog/Reading.h"

// The one table of boards, formats and samples. Nothing above it switches on the kind of board.

namespace stonecell {

const QList<const BoardKind *> &boardKinds();

/// Null if the kind has no such format.
const Format *findFormat(const BoardKind &kind, const QString &name);

/// Whether a Markdown block with this tag, in lower case, holds a board.
bool isBoardTag(const QString &tag);

/// Fails for a value that is malformed, and for options that do not go together.
Result<void> checkBoardOptions(const BoardKind &kind, const Options &options);

/// The theme that a saved document is to remember: that of the options, or else its own.
Result<QString> themeToStore(const Options &options, const QString &own);

/// The bytes of a file, or of a built-in sample named as "sample:NAME".
Result<QByteArray> readSource(const QString &pathOrSample);

/// The name within "sample:NAME"; empty for anything else.
QString sampleName(const QString &source);

} // namespace stonecell
