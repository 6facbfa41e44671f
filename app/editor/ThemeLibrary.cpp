#include "app/editor/ThemeLibrary.h"

#include "app/editor/Watching.h"
#include "core/io/Files.h"

#include <QDir>
#include <QPointer>
#include <QRegularExpression>

namespace stonecell {
namespace {

/// Sheets count by their text, since two edits can fall within one tick of the file system's clock.
size_t stampOf(const QString &name, const QStringList &files)
{
    size_t stamp = qHash(themePath(name));
    for (const QString &path : files) {
        const QFileInfo file(path);
        stamp =
            qHashMulti(stamp, file.size(), file.lastModified(),
                       path.endsWith(u".css") && file.isFile() ? readSheetText(path).value_or(QString()) : QString());
    }
    return stamp;
}

} // namespace

ThemeLibrary &ThemeLibrary::instance()
{
    static QPointer<ThemeLibrary> library;
    if (!library)
        library = new ThemeLibrary(QCoreApplication::instance());
    return *library;
}

ThemeLibrary::ThemeLibrary(QObject *parent) : QObject(parent)
{
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settleTimer, &Delay::startIfIdle);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_settleTimer, &Delay::startIfIdle);
    watch();
}

Theme ThemeLibrary::theme(const QString &name)
{
    return entry(name).theme;
}

std::optional<Diagnostic> ThemeLibrary::mistakeIn(const QString &name)
{
    return entry(name).mistake;
}

ThemeLibrary::Entry &ThemeLibrary::entry(const QString &name)
{
    const QString key = name.isEmpty() ? defaultThemeName() : name;
    if (!m_entries.contains(key)) {
        load(key, m_entries[key]);
        watch();
    }
    return m_entries[key];
}

void ThemeLibrary::load(const QString &name, Entry &entry)
{
    // A document names an installed theme, and never a file.
    const QString path = themePath(name);
    const Result<Theme> loaded =
        path.isEmpty() ? failure(tr("the theme %1 is not installed").arg(quoted(name))) : loadTheme(name);
    entry.mistake = loaded ? std::nullopt : std::optional(loaded.error());
    if (loaded || entry.theme.serial == 0 || path.isEmpty())
        entry.theme = loaded ? *loaded : loadTheme(defaultThemeName()).value();
    entry.files =
        entry.theme.sheetFiles + entry.theme.otherFiles + QStringList{path, loaded ? QString() : loaded.error().file};
    entry.files.removeIf([](const QString &file) { return file.isEmpty() || isBuiltIn(file); });
    entry.stamp = stampOf(name, entry.files);
}

void ThemeLibrary::refresh()
{
    QStringList changed;
    for (auto &&[name, known] : m_entries.asKeyValueRange()) {
        if (known.stamp != stampOf(name, known.files)) {
            load(name, known);
            changed.append(name);
        }
    }
    watch();
    if (std::exchange(m_names, themeNames()) != themeNames())
        emit namesChanged();
    for (const QString &name : std::as_const(changed))
        emit themeChanged(name);
}

void ThemeLibrary::watch()
{
    QStringList paths{userThemeFolder()};
    for (const Entry &known : std::as_const(m_entries))
        paths += known.files;
    watchOnly(m_watcher, paths);
}

Result<void> ThemeLibrary::duplicate(const QString &name, const QString &newName)
{
    static const QRegularExpression plain(uR"(\A\w[\w \-]{0,59}\z)"_s, QRegularExpression::UseUnicodePropertiesOption);
    if (!newName.contains(plain))
        return failure(tr("a theme's name is made of letters, digits, spaces and hyphens"));
    if (themeNames().contains(newName, Qt::CaseInsensitive))
        return failure(tr("there is a theme named %1 already").arg(quoted(newName)));

    const QDir folder(userThemeFolder());
    folder.mkpath(u"."_s);
    const auto copy = [&folder](const QString &from, const QString &fileName) {
        return readFile(from).and_then(
            [&](const QByteArray &bytes) { return writeFile(folder.filePath(fileName), bytes); });
    };
    Result<void> result;
    for (const QString &file : theme(name).otherFiles) {
        if (const QString fileName = QFileInfo(file).fileName(); result && isBuiltIn(file) && !folder.exists(fileName))
            result = copy(file, fileName);
    }
    if (result)
        result = copy(themePath(name), newName + u".css"_s);
    refresh();
    return result;
}

} // namespace stonecell

#include "moc_ThemeLibrary.cpp"
