#pragma once

#include "core/go/GameTree.h"
#include "core/io/Decoding.h"
#include "core/jobs/Job.h"

// The Smart Game Format, in which Go records are saved.

namespace stonecell::go {

/// Where the first game tree starts, or -1. The text may be in any encoding that keeps ASCII as it is.
qsizetype sgfStart(QByteArrayView text);

/// What CA claims, for each run of games that agree on it.
QList<DeclaredEncoding> declaredSgfEncodings(QByteArrayView text);

/// Reads every game of FF[1] to FF[4]. Damage that has one sensible reading is repaired, with a warning. A game
/// with worse has a stand-in, which holds its fault and its text.
Result<QList<GameTree>> readSgf(QStringView text, Warnings &warnings, const Job &job = {});

/// Writes FF[4] in UTF-8, with every game, variation and property, and an unread game as it came.
QByteArray writeSgf(const QList<GameTree> &games);

} // namespace stonecell::go
