#pragma once

#include "core/life/Pattern.h"

namespace stonecell::life {

bool looksLikeRle(QByteArrayView utf8);

/// Reads extended RLE. The header's sizes only ever place a pattern on a torus, since they are often wrong.
/// A rule that is given replaces the file's own, even one that is not supported.
Result<Pattern> readRle(QByteArrayView utf8, const std::optional<RuleAndGrid> &rule, Warnings &warnings);

/// Writes everything that a Pattern holds.
QByteArray writeRle(const Pattern &pattern);

} // namespace stonecell::life
