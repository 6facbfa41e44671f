#pragma once

#include "core/base/Diagnostic.h"
#include "core/life/rules/TwoStateRule.h"

// The notations for a rule of two states and range 1.

namespace stonecell::life {

/// "B3/S23", "B2-a/S12", "B2/S34H", or for a rule that tells left from right, "MAP" and its table.
QString twoStateName(const TwoStateRule &rule);

/// Reads any of those spellings, in a text that has no spaces.
Result<TwoStateRule> parseTwoState(const QString &text);

} // namespace stonecell::life
