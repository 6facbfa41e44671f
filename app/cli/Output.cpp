#include "app/cli/Output.h"

#include "app/cli/Console.h"
#include "core/catalog/Catalog.h"
#include "core/text/Gzip.h"

#include <QDir>

namespace stonecell::cli {
namespace {

QList<ExportFormat> everyFormat()
{
    QList<ExportFormat> formats;
    for (const BoardKind *kind : boardKinds())
        formats += exportFormats(*kind);
    return formats;
}

QString baseName(const QString &input)
{
    if (input == u"-")
        return u"stdin"_s;
    return sampleName(input).isEmpty() ? QFileInfo(withoutGzipSuffix(input)).completeBaseName() : sampleName(input);
}

} // namespace

Result<Output> Output::of(const Arguments &arguments, const QString &defaultFormat)
{
    Output output;
    output.m_path = arguments.isSet(u"output"_s) ? arguments.value(u"output"_s) : u"-"_s;
    const QString extension = QFileInfo(withoutGzipSuffix(output.m_path)).suffix().toLower();
    QString name = arguments.value(u"to"_s);
    if (name.isEmpty() && extension.isEmpty())
        name = defaultFormat;

    for (const ExportFormat &format : everyFormat()) {
        if (name.isEmpty() ? format.extensions.contains(extension) : format.name == name) {
            output.m_format = format;
            output.m_hasAssets = arguments.isSet(u"assets"_s);
            if (output.m_hasAssets && (!format.needsAssets || output.isStandardOutput()))
                return failure(Tr::tr("--assets needs --to position or --to table, and a file or folder to write to"));
            return output;
        }
    }
    const QString cause = name.isEmpty()
                              ? Tr::tr("%1 does not tell the format, so name one with --to").arg(quoted(output.m_path))
                              : Tr::tr("%1 is not a format that Stonecell writes").arg(quoted(name));
    return failure(Tr::tr("%1; \"stonecell formats\" lists them").arg(cause));
}

int Output::write(const QString &input, const Reading &reading, const Options &options, const Painter *painter)
{
    const Content &content = *reading.content;

    Warnings warnings;
    const Result<QByteArrayList> files = exportContent(content, m_format.name, options, painter, warnings);
    reportWarnings(input, warnings);
    if (!files)
        return reportError(input, files.error());
    if (isStandardOutput() && files->size() == 1)
        return print(files->first());
    const bool holdsAll = m_format.name == reading.format && findFormat(content.kind(), reading.format)->holdsEverything
                          && !reading.hasWarnings && warnings.isEmpty() && options.index == 0;
    const Result<void> delivered =
        exportAssets(content, m_format.name, options, painter).and_then([&](const QMap<QString, QByteArray> &assets) {
            return deliver(input, *files, holdsAll).and_then([&](const QStringList &paths) {
                return writeAssets(paths.first(), assets);
            });
        });
    return delivered ? Done : reportError(input, delivered.error());
}

Result<QStringList> Output::deliver(const QString &input, const QByteArrayList &files, bool holdsAll)
{
    if (isStandardOutput()) {
        return failure(Tr::tr("there are %1 figures, and standard output takes one picture; write to a file, or choose "
                              "one with --moves or --at")
                           .arg(files.size()));
    }
    QString path = m_path;
    if (isFolder()) {
        if (!QDir().mkpath(m_path))
            return tl::unexpected(Diagnostic{.message = Tr::tr("the folder cannot be created"), .file = m_path});
        path += baseName(input) + u'.' + m_format.extensions.first();
        if (m_written.contains(path))
            return failure(Tr::tr("its output would overwrite %1, which another input has just made").arg(path));
        m_written.insert(path);
    }
    if (!holdsAll && QFileInfo(path).isFile() && QFileInfo(path) == QFileInfo(input))
        return failure(Tr::tr("the output would replace the input with less than it holds; write to another file"));
    return writeExport(path, files);
}

} // namespace stonecell::cli
