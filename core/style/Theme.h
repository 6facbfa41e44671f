#pragma once

#include "core/style/StyleSheet.h"

namespace stonecell {

struct Theme
{
    QString name;
    StyleSheet sheet;
};

/// The theme that always exists.
QString defaultThemeName();

/// The built-in themes, then those in the user's configuration folder.
QStringList themeNames();

/// Loads one of themeNames(), or else the sheet at a path. A sheet can import built-in themes, and files within its
/// own folder.
Result<Theme> loadTheme(const QString &nameOrPath);

} // namespace stonecell
