#pragma once

#include "core/backgammon/Diagram.h"
#include "core/page/Table.h"

class QJsonObject;

// The analysis of a diagram, which must have one, as its readers get it.

namespace stonecell::backgammon {

/// A row for each candidate, or else for each cube action.
stonecell::Table analysisTable(const Diagram &diagram, const Language &say = {});

/// The same in sentences.
QString describeAnalysis(const Diagram &diagram, const Language &say = {});

/// For `info --json`.
QJsonObject analysisFacts(const Analysis &analysis);

} // namespace stonecell::backgammon
