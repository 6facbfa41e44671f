#pragma once

#include "core/style/StyleSheet.h"

// Finding and loading themes, built in or the user's own.

namespace stonecell {

struct Theme
{
    QString name;
    StyleSheet sheet;
    QStringList sheetFiles; ///< its own, and then those that it imports
    QStringList otherFiles; ///< the images and fonts that it names, whether they exist or not
    int serial = 0;         ///< different each time that any theme is loaded, for those who keep what they drew
};

/// The theme that always exists.
QString defaultThemeName();

/// The built-in themes, then those in userThemeFolder().
QStringList themeNames();
QString userThemeFolder();

/// The sheet of one of themeNames(); empty for any other name.
QString themePath(const QString &name);
bool isBuiltIn(const QString &path);
Result<QString> readSheetText(const QString &path);

/// The first line of a comment with which the sheet opens.
QString themeSummary(const QString &name);

enum class Attachments { Load, Skip };

/// Loads one of themeNames(), or else the sheet at a path. A sheet can import built-in themes, and can otherwise read
/// only within its own folder.
Result<Theme> loadTheme(const QString &nameOrPath, Attachments attachments = Attachments::Load);

} // namespace stonecell
