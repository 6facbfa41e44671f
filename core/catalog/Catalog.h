#pragma once

#include "core/catalog/Reading.h"

// The one table of boards, formats and samples. Nothing above it switches on the kind of board.

namespace stonecell {

const QList<const BoardKind *> &boardKinds();

/// Whether a Markdown block with this tag, in lower case, holds a board.
bool isBoardTag(const QString &tag);

/// Those that are no board's, but posts.
const QList<Sample> &postSamples();

/// Null if there is none.
const Sample *findSample(const QString &name);
/// The bytes of a file, or of a built-in sample named as "sample:NAME".
Result<QByteArray> readSource(const QString &pathOrSample);

/// The name within "sample:NAME"; empty for anything else.
QString sampleName(const QString &source);

/// Of the kind's formats that can be read.
QStringList readableExtensions(const BoardKind &kind);

} // namespace stonecell
