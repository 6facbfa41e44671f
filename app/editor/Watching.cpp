#include "app/editor/Watching.h"

#include <QFileInfo>

namespace stonecell {

void watchOnly(QFileSystemWatcher &watcher, QStringList paths)
{
    for (QString &path : paths) {
        while (!QFileInfo::exists(path) && QFileInfo(path).path() != path)
            path = QFileInfo(path).path();
    }
    paths.removeDuplicates();
    for (const QString &watched : watcher.files() + watcher.directories()) {
        if (!paths.removeOne(watched))
            watcher.removePath(watched);
    }
    if (!paths.isEmpty())
        watcher.addPaths(paths);
}

} // namespace stonecell
