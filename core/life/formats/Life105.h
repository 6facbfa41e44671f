#pragma once

#include "core/life/Pattern.h"

// Life 1.05: blocks of "." and "*", each placed by a "#P x y" line. The format has no place for a name, an author, a
// generation or a grid, so those travel in comments such as "#D Name: Glider".

namespace stonecell::life {

bool looksLikeLife105(QByteArrayView utf8);

/// A rule that is given replaces the file's own.
Result<Pattern> readLife105(QByteArrayView utf8, const std::optional<RuleAndGrid> &rule, Warnings &warnings);

/// Keeps to what old readers accept: 80 columns and 22 comment lines. It warns if comments are left out.
QByteArray writeLife105(const Pattern &pattern, Warnings &warnings);

} // namespace stonecell::life
