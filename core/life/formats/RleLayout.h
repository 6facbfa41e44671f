#pragma once

#include "core/base/Diagnostic.h"

#include <optional>

// Where in a text the patterns are, among comments, prose and one another.

namespace stonecell::life {

/// All that stands before a pattern's header, or before its runs if it has none.
struct RlePreamble
{
    QList<std::pair<QByteArray, Location>> comments; ///< Each starts with "#", even the tail of a wrapped one.
    qsizetype end = 0;
    bool hasProse = false;
    bool leadsToPattern = false; ///< or at least to a line that is meant as a header
};

RlePreamble rlePreambleOf(QByteArrayView utf8);

/// Whether it starts with "x =".
bool startsLikeRleHeader(QByteArrayView line);

/// The offset of the first header from there on that is followed by runs, and is not in a comment.
std::optional<qsizetype> nextRleHeader(QByteArrayView utf8, qsizetype from);

/// The length of the white space and of the ">" with which a mail quotes a line.
qsizetype quoteMargin(QByteArrayView line);

} // namespace stonecell::life
