#pragma once

#include "core/style/StyleSheet.h"
#include "core/style/Tokens.h"

// The selectors of a theme's rules.

namespace stonecell {

/// Reads a list of selectors, up to and including the opening brace.
QList<Selector> readSelectors(TokenStream &tokens);

} // namespace stonecell
