#pragma once

#include "core/jobs/Job.h"
#include "core/life/formats/Common.h"

// Golly's macrocell format lists each distinct square of a quadtree once, from leaves of 8 by 8 cells up to the root.
// The root's middle lies one cell below the origin.

namespace stonecell::life {

bool looksLikeMacrocell(QByteArrayView utf8);
Result<Pattern> readMacrocell(QByteArrayView utf8, const GivenRule &rule, Warnings &warnings, const Job &job);
/// Writes everything that a Pattern holds, at any size.
QByteArray writeMacrocell(const Pattern &pattern);

constexpr int macrocellFacts = labelled::Name | labelled::Author | labelled::Theme;

} // namespace stonecell::life
