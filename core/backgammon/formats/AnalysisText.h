#pragma once

#include "core/backgammon/Analysis.h"

// An analysis as text: that of eXtreme Gammon, that of GNU Backgammon, and ours, which is laid out like the first.

namespace stonecell::backgammon {

struct SourceLine
{
    QString text;
    Location location;
};

struct AnalysisReading
{
    std::optional<Analysis> analysis;
    std::optional<Location> otherText; ///< the first that is no part of an export, and has not been warned of
};

/// Reads the lines that follow a position, without the blank ones. Figures that are not understood, or do not fit the
/// position, are left out with a warning.
AnalysisReading readAnalysis(const QList<SourceLine> &lines, const Position &position, Warnings &warnings);

QString writeAnalysis(const Analysis &analysis);

} // namespace stonecell::backgammon
