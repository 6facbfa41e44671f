#pragma once

#include "core/jobs/Job.h"
#include "core/life/formats/Common.h"

// The formats of Life patterns: how each is recognised, read and written.

namespace stonecell::life {

// Run-length encoding, in which Life patterns are usually saved.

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

// Golly's macrocell format lists each distinct square of a quadtree once, from leaves of 8 by 8 cells up to the root.
// The root's middle lies one cell below the origin. With more states, the leaves are of 2 by 2.

bool looksLikeMacrocell(QByteArrayView utf8);
Result<Pattern> readMacrocell(QByteArrayView utf8, const GivenRule &rule, Warnings &warnings, const Job &job);
/// Writes everything that a Pattern holds, at any size.
QByteArray writeMacrocell(const Pattern &pattern);

constexpr QStringView macrocellRuleTag = u"#CXRULE"; ///< before each line of a rule file
constexpr int macrocellFacts = labelled::Name | labelled::Author | labelled::Theme | labelled::LanguageCode;

// Plaintext, or .cells: rows of "." and "O", after comments that start with "!". An empty line is an empty row.

bool looksLikePlaintext(QByteArrayView utf8);
Result<Pattern> readPlaintext(QByteArrayView utf8, const GivenRule &rule, Warnings &warnings);
Result<QByteArray> writePlaintext(const Pattern &pattern, Warnings &warnings);

// Life 1.05 has blocks of "." and "*", each placed by a "#P x y" line. Life 1.06 has an "x y" line for each live cell.
// Their comments and their rule line are alike.

/// Whether the line is "#Life 1.05" or the "#P" of a block, which tell these rows from plaintext.
bool isLife105Mark(QByteArrayView line);

bool looksLikeLife105(QByteArrayView utf8);
Result<Pattern> readLife105(QByteArrayView utf8, const GivenRule &rule, Warnings &warnings);
/// Keeps to what old readers accept: 80 columns and 22 comment lines. It warns if comments are left out.
Result<QByteArray> writeLife105(const Pattern &pattern, Warnings &warnings);

bool looksLikeLife106(QByteArrayView utf8);
Result<Pattern> readLife106(QByteArrayView utf8, const GivenRule &rule, Warnings &warnings);
Result<QByteArray> writeLife106(const Pattern &pattern, Warnings &warnings);

// The files of Mirek's Cellebration, .mcl. They are only read.

bool looksLikeMCell(QByteArrayView utf8);
Result<Pattern> readMCell(QByteArrayView utf8, const GivenRule &given, Warnings &warnings);

// Catagolue's names for still lifes, oscillators and spaceships, such as "xq4_153". After the prefix come the cells, in
// strips five rows tall, with one character for each column.

bool looksLikeApgcode(QByteArrayView utf8);
/// Refuses cells that are not what the prefix names, under the given rule or Conway's.
Result<Pattern> readApgcode(QByteArrayView utf8, const GivenRule &rule, Warnings &warnings);

/// Of two texts to follow the prefix, the shorter, or else the first in ASCII order. Any text is better than none.
QString betterApgStrips(const QString &one, const QString &other);
/// The best of the turns and reflections that the rule cannot tell apart. The cells must span a modest area.
QString bestApgStrips(const CellTree &cells, const TwoStateRule &rule);

} // namespace stonecell::life
