#pragma once

#include "core/life/formats/Common.h"

// Plaintext, or .cells: rows of "." and "O", after comments that start with "!". An empty line is an empty row.

namespace stonecell::life {

bool looksLikePlaintext(QByteArrayView utf8);
Result<Pattern> readPlaintext(QByteArrayView utf8, const GivenRule &rule, Warnings &warnings);
Result<QByteArray> writePlaintext(const Pattern &pattern, Warnings &warnings);

} // namespace stonecell::life
