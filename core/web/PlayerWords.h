#pragma once

#include "core/language/Language.h"

// All that the script of a Life player says.

namespace stonecell {

/// Each phrase after the key by which the script asks for it: "run|Run|stop|Stop". JSON would double the size.
QString playerWords(const Language &say);

} // namespace stonecell
