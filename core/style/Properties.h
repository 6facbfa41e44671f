#pragma once

#include "core/style/StyleSheet.h"
#include "core/style/Tokens.h"

namespace stonecell {

/// Checks a property's name and its whole value, and gives the means to apply them.
Result<Declaration> readDeclaration(const Token &name, TokenStream &value);

} // namespace stonecell
