#pragma once

#include "core/life/formats/Common.h"

namespace stonecell::life {

bool looksLikeRle(QByteArrayView utf8);

/// Reads extended RLE. The header's sizes only ever place a pattern on a bounded grid, since they are often wrong.
Result<Pattern> readRle(QByteArrayView utf8, const GivenRule &rule, Warnings &warnings);

/// Writes everything that a Pattern holds, unless it is huge.
Result<QByteArray> writeRle(const Pattern &pattern);

} // namespace stonecell::life
