#pragma once

#include "core/base/Diagnostic.h"
#include "core/life/Rule.h"

// The lists after B and S. A count alone means every arrangement of so many neighbours. In Hensel's notation, letters
// after it choose arrangements, and after a minus sign they exclude them: "2-a3ik".

namespace stonecell::life {

/// The lists are in lower case.
Result<Rule> ruleOfConditions(QStringView birth, QStringView survival, Neighbourhood neighbourhood);

/// The list for survival or for birth, in its shortest spelling. It is true only of a rule that turning and mirroring
/// leave the same.
QString conditionsOf(const Rule &rule, bool isAlive);

} // namespace stonecell::life
