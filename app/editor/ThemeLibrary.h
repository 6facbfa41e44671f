#pragma once

#include "app/editor/Delay.h"
#include "core/style/Theme.h"

#include <QFileSystemWatcher>
#include <QMap>

namespace stonecell {

/// The installed themes as the window uses them: each is loaded once, and again whenever one of its files changes.
class ThemeLibrary final : public QObject
{
    Q_OBJECT

public:
    static ThemeLibrary &instance();

    /// While a theme has a mistake, this is its last good state. If there is none, it is the default theme.
    Theme theme(const QString &name);
    std::optional<Diagnostic> mistakeIn(const QString &name);

    /// Copies a theme into the user's folder, with the images and fonts that it needs.
    Result<void> duplicate(const QString &name, const QString &newName);
    /// Looks at the files now, for whoever has just written one.
    void refresh();

signals:
    void themeChanged(const QString &name);
    /// A theme has come or gone.
    void namesChanged();

private:
    struct Entry
    {
        Theme theme;
        std::optional<Diagnostic> mistake;
        QStringList files;
        size_t stamp = 0; ///< of those files, when they were read
    };

    explicit ThemeLibrary(QObject *parent);

    Entry &entry(const QString &name);
    void load(const QString &name, Entry &entry);
    void watch();

    QMap<QString, Entry> m_entries;
    QStringList m_names = themeNames();
    QFileSystemWatcher m_watcher;
    /// An editor may save in several steps, with no file at all between two of them.
    Delay m_settleTimer{80, [this] { refresh(); }};
};

} // namespace stonecell
