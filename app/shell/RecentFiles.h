#pragma once

#include <QStringList>

namespace stonecell {

/// The files last opened or saved that still exist, newest first.
QStringList recentFiles();
void addRecentFile(const QString &path);
void clearRecentFiles();

} // namespace stonecell
