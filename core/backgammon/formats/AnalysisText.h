#pragma once

#include "core/backgammon/Diagram.h"

// An analysis as text: that of eXtreme Gammon, that of GNU Backgammon, and ours, which is laid out like the first.

namespace stonecell::backgammon {

/// It is not blank.
struct SourceLine
{
    QString text;
    Location location;
};

/// Gives the diagram the analysis in the lines that follow its position, and any roll that only they tell of. Figures
/// that are not understood, or do not fit the position, are left out with a warning. Returns the place of the first
/// other text that is no part of an export.
std::optional<Location> readAnalysis(const QList<SourceLine> &lines, Diagram &diagram, Warnings &warnings);

QString writeAnalysis(const Analysis &analysis);

} // namespace stonecell::backgammon
