#pragma once

#include "core/life/formats/Common.h"

// Catagolue's names for still lifes, oscillators and spaceships, such as "xq4_153". After the prefix come the cells, in
// strips five rows tall, with one character for each column.

namespace stonecell::life {

bool looksLikeApgcode(QByteArrayView utf8);
Result<Pattern> readApgcode(QByteArrayView utf8, const GivenRule &rule, Warnings &warnings);

/// What follows the prefix, for these cells as they lie.
QString apgStrips(const Cells &cells);

} // namespace stonecell::life
