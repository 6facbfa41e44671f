#include "app/cli/Inputs.h"

#include "core/catalog/Catalog.h"
#include "core/text/Gzip.h"

#include <QDir>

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

void collect(QList<Input> &inputs, const QDir &folder, const QString &prefix, const QFileInfo &skipped)
{
    static const QStringList extensions = readableExtensions();
    // An unreadable folder goes in as it is, to be reported like any bad input.
    if (!folder.isReadable())
        inputs.append({folder.path(), prefix});
    for (const QFileInfo &entry : folder.entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::Name)) {
        if (entry.isDir() && !entry.isSymLink() && entry != skipped)
            collect(inputs, entry.filePath(), prefix + entry.fileName() + u'/', skipped);
        else if (entry.isFile()
                 && extensions.contains(QFileInfo(withoutGzipSuffix(entry.fileName())).suffix().toLower()))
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
