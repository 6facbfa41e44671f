#include "app/shell/RecentFiles.h"

#include <QFileInfo>
#include <QSettings>

namespace stonecell {
namespace {

constexpr auto key = "recentFiles";

} // namespace

QStringList recentFiles()
{
    QStringList paths = QSettings().value(key).toStringList();
    paths.removeIf([](const QString &path) { return !QFileInfo::exists(path); });
    return paths;
}

void addRecentFile(const QString &path)
{
    constexpr qsizetype mostKept = 10;
    QStringList paths = QSettings().value(key).toStringList();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue(key, paths.mid(0, mostKept));
}

void clearRecentFiles()
{
    QSettings().remove(key);
}

} // namespace stonecell
