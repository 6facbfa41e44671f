#pragma once

#include "core/jobs/Job.h"
#include "core/life/formats/Common.h"

// Run-length encoding, in which Life patterns are usually saved.

namespace stonecell::life {

/// A pattern with a header may stand within prose, such as a forum post.
bool looksLikeRle(QByteArrayView utf8);

/// One piece for each pattern, which together cover the text. There is always at least one.
QList<QByteArrayView> splitRles(QByteArrayView utf8);

/// Whether readRle() leaves out some of the text, so that writing the pattern back would lose it.
bool hasProseAround(QByteArrayView utf8);

/// Reads extended RLE. The header's sizes are often wrong, so they never clip: they place a pattern on a bounded grid,
/// and decide whether a doubtful ending is the true one.
Result<Pattern> readRle(QByteArrayView utf8, const GivenRule &rule, Warnings &warnings, const Job &job);

/// Writes everything that a Pattern holds, unless it is huge.
Result<QByteArray> writeRle(const Pattern &pattern);

} // namespace stonecell::life
