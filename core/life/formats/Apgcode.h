#pragma once

#include "core/life/formats/Common.h"

// Catagolue's names for still lifes, oscillators and spaceships, such as "xq4_153". After the prefix come the cells, in
// strips five rows tall, with one character for each column.

namespace stonecell::life {

bool looksLikeApgcode(QByteArrayView utf8);
/// Refuses cells that are not what the prefix names, under the given rule or Conway's.
Result<Pattern> readApgcode(QByteArrayView utf8, const GivenRule &rule, Warnings &warnings);

/// Of two texts to follow the prefix, the shorter, or else the first in ASCII order. Any text is better than none.
QString betterApgStrips(const QString &one, const QString &other);
/// The best of the turns and reflections that the rule cannot tell apart. The cells must span a modest area.
QString bestApgStrips(const CellTree &cells, const Rule &rule);

} // namespace stonecell::life
