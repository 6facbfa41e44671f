#pragma once

#include "app/life/LifeDocument.h"

namespace stonecell::life {

/// Opens an editor for the pattern's rule file, or for a new one, which marks the first error as the user types. The
/// edited rule is saved within the pattern.
void editRuleFile(QWidget *parent, LifeDocument &document);

} // namespace stonecell::life
