#include "app/cli/Inputs.h"

#include "core/catalog/Catalog.h"
#include "core/io/Gzip.h"

#include <QDir>

#include <filesystem>

namespace stonecell::cli {
namespace {

QStringList readableExtensions()
{
    QStringList extensions;
    for (const BoardKind *kind : boardKinds()) {
        for (const Format &format : kind->formats) {
            if (format.read)
                extensions += format.extensions;
        }
    }
    // Most files of these kinds are notes or pages, and hold no board.
    extensions.removeIf([](const QString &one) { return one == u"txt" || one.startsWith(u"htm"); });
    return extensions;
}

/// Sorted, and without the hidden ones. QDir would pass over names that are not UTF-8, which must be reported.
QStringList namesIn(const QDir &folder)
{
    QStringList names;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder.filesystemPath(), error), end; entry != end;
         entry.increment(error)) {
        const std::u8string name = entry->path().filename().u8string();
        if (!name.starts_with(u8'.'))
            names.append(QString::fromUtf8(name.data(), qsizetype(name.size())));
    }
    names.sort();
    return names;
}

void collect(QList<Input> &inputs, const QDir &folder, const QString &prefix, const QFileInfo &skipped)
{
    static const QStringList extensions = readableExtensions();
    // An unreadable folder goes in as it is, to be reported like any bad input.
    if (!folder.isReadable())
        inputs.append({folder.path(), prefix});
    for (const QString &name : namesIn(folder)) {
        const QFileInfo entry(folder, name);
        const QString extension = QFileInfo(withoutGzipSuffix(name)).suffix().toLower();
        const bool mayBeWanted =
            extensions.contains(extension) || (extension.isEmpty() && name.contains(QChar::ReplacementCharacter));
        if (entry.isDir() && !entry.isSymLink() && entry != skipped)
            collect(inputs, entry.filePath(), prefix + name + u'/', skipped);
        else if (entry.exists() ? entry.isFile() && extensions.contains(extension) : mayBeWanted)
            inputs.append({entry.filePath(), prefix + inputNamed(entry.filePath()).stem});
    }
}

} // namespace

Input inputNamed(const QString &source)
{
    if (source == u"-")
        return {source, u"stdin"_s};
    return {source, sampleName(source).isEmpty() ? QFileInfo(withoutGzipSuffix(source)).completeBaseName()
                                                 : sampleName(source)};
}

Result<QList<Input>> inputsIn(const QString &folder, const QString &outputFolder)
{
    QList<Input> inputs;
    collect(inputs, folder, {}, QFileInfo(QDir::cleanPath(outputFolder)));
    if (inputs.isEmpty())
        return failure(Tr::tr("this folder has no file that ends in one of %1").arg(readableExtensions().join(u", ")));
    return inputs;
}

} // namespace stonecell::cli
