#pragma once

#include <QFileSystemWatcher>

// Noticing that other programs change files.

namespace stonecell {

/// Watches these paths and no others. One that is missing is awaited in the nearest folder that exists. A file that is
/// replaced drops out of the watch, so call it again after each change.
void watchOnly(QFileSystemWatcher &watcher, QStringList paths);

} // namespace stonecell
