#pragma once

#include <QStringList>

// The list of recent files, in the settings.

namespace stonecell {

/// The files last opened or saved that still exist, newest first.
QStringList recentFiles();
void addRecentFile(const QString &path);
void clearRecentFiles();

} // namespace stonecell
