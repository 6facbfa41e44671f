#include "app/life/Library.h"

#include "app/life/CellPainter.h"
#include "core/catalog/Catalog.h"
#include "core/life/publish/LifeContent.h"

#include <QDirIterator>
#include <QSettings>

namespace stonecell::life {
namespace {

constexpr QStringView foldersKey = u"life/libraryFolders";

QStringList filesIn(const QString &folder, const Job &job)
{
    constexpr qsizetype most = 10'000;
    QStringList names;
    for (const Format &format : lifeKind().formats) {
        for (const QString &extension : format.read ? format.extensions : QStringList())
            names += {u"*."_s + extension, u"*.%1.gz"_s.arg(extension)};
    }
    QStringList paths;
    for (QDirIterator files(folder, names, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext() && paths.size() < most && !job.isCancelled();)
        paths.append(files.next());
    paths.sort(Qt::CaseInsensitive);
    return paths;
}

} // namespace

QStringList libraryFolders()
{
    return QSettings().value(foldersKey).toStringList();
}

void setLibraryFolders(const QStringList &folders)
{
    QSettings().setValue(foldersKey, folders);
}

void listLibrary(const QStringList &folders, int thumbnailPixels, const std::function<void(const LibraryEntry &)> &add,
                 const Job &job)
{
    constexpr qint64 largestPreviewed = 2 << 20;
    QStringList sources = filesIn(u":/library"_s, job);
    for (const Sample &sample : lifeKind().samples)
        sources.append(u"sample:"_s + sample.name);
    for (const QString &folder : folders)
        sources += filesIn(folder, job);

    const Theme theme = loadTheme(defaultThemeName()).value();
    CellPainter painter;
    Viewport viewport;
    viewport.resize({thumbnailPixels, thumbnailPixels});
    for (const QString &source : std::as_const(sources)) {
        if (job.isCancelled())
            return;
        const QFileInfo file(source);
        const Result<Pattern> pattern = file.size() > largestPreviewed ? Pattern() : readLibraryPattern(source, job);
        if (!pattern)
            continue;
        viewport.fit(pattern->cells.bounds().grownBy(1), thumbnailPixels / 5.0);
        add(LibraryEntry{source, pattern->name.isEmpty() ? file.fileName() : pattern->name, pattern->author,
                         (QStringList{pattern->ruleText()} + pattern->comments.mid(0, 8)).join(u'\n'),
                         painter.paint(pattern->cells, viewport, theme).copy()});
    }
}

Result<Pattern> readLibraryPattern(const QString &source, const Job &job)
{
    Warnings warnings;
    const Result<Reading> reading =
        readSource(source).and_then([&](const QByteArray &bytes) { return readContent(bytes, {}, warnings, job); });
    if (!reading)
        return failure(reading);
    const auto *content = dynamic_cast<const LifeContent *>(reading->content.get());
    if (!content)
        return failure(Tr::tr("this is %1, not a Life pattern").arg(reading->content->kind().title));
    return content->pattern();
}

} // namespace stonecell::life
