#pragma once

#include "core/life/formats/Common.h"

// Life 1.05 has blocks of "." and "*", each placed by a "#P x y" line. Life 1.06 has an "x y" line for each live cell.
// Their comments and their rule line are alike.

namespace stonecell::life {

/// Whether the line is "#Life 1.05" or the "#P" of a block, which tell these rows from plaintext.
bool isLife105Mark(QByteArrayView line);

bool looksLikeLife105(QByteArrayView utf8);
Result<Pattern> readLife105(QByteArrayView utf8, const GivenRule &rule, Warnings &warnings);
/// Keeps to what old readers accept: 80 columns and 22 comment lines. It warns if comments are left out.
Result<QByteArray> writeLife105(const Pattern &pattern, Warnings &warnings);

bool looksLikeLife106(QByteArrayView utf8);
Result<Pattern> readLife106(QByteArrayView utf8, const GivenRule &rule, Warnings &warnings);
Result<QByteArray> writeLife106(const Pattern &pattern, Warnings &warnings);

} // namespace stonecell::life
