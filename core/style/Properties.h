#pragma once

#include "core/style/StyleSheet.h"
#include "core/style/Tokens.h"

// The properties that a theme can set.

namespace stonecell {

/// Checks a property's name and its whole value, which is closed by a token of Kind::End.
Result<Declaration> readDeclaration(const Token &name, const QList<Token> &value);

QStringList propertyNames();

/// The usual spelling of a property, whatever its case and whether it has "-" or "_". Empty if there is no such one.
QString propertyNamed(const QString &name);

} // namespace stonecell
