#pragma once

#include "core/backgammon/Analysis.h"

// The single lines of an analysis, as eXtreme Gammon and GNU Backgammon print them. A line is known by the shape of its
// figures rather than by its words, as far as that goes, since those differ from language to language.

namespace stonecell::backgammon {

/// With one form of each space, sign and colon, and without the marks of footnotes. The rest take lines in this form.
QString plainLine(const QString &line);

struct CandidateLine
{
    int rank = 0;
    Candidate candidate; ///< Its play may still be no move at all.
    bool isGnubg = false;
};

/// "2. 4-ply 13/7 8/7 eq:+0.126 (-0.020)"
std::optional<CandidateLine> candidateIn(const QString &line);

/// Both on the first line, as GNU Backgammon has them, or one player's on each. `used` becomes the count of lines.
std::optional<BothChances> chancesIn(const QString &line, const QString &next, int &used);

struct CubeLine
{
    std::optional<CubeDecision::Action> action; ///< unless its words are unknown
    Evaluation outcome;
    bool isRanked = false; ///< as in GNU Backgammon, so that its place says nothing of its action
    bool isBeaver = false;
};

/// "Double/Take: +0.689 (-0.020)" or "2. Double, take +0.689 (-0.020)"
std::optional<CubeLine> cubeActionIn(const QString &line);

/// "Best Cube action: No double / Take". It has only the response, and no outcome.
std::optional<CubeLine> verdictIn(const QString &line);

/// "Analyzed in 4-ply", "2-ply cubeless equity +0.479" or "Cubeless Equities: No Double=+0.365, Double=+0.791". False
/// if it is none of them.
bool readCubeSummary(const QString &line, CubeDecision &cube);

/// Whether the line only draws the position again, or tells how the figures were found.
bool isExportDetail(const QString &line, const QString &before);

/// Whether it has what might be equities, chances or ranked moves.
bool hasFigures(const QString &line);

} // namespace stonecell::backgammon
