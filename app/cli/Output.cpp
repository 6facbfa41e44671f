#include "app/cli/Output.h"

#include "app/cli/Console.h"
#include "core/catalog/Catalog.h"
#include "core/text/Files.h"
#include "core/text/Gzip.h"
#include "core/web/SharedCss.h"

#include <QDir>
#include <QUrl>

namespace stonecell::cli {
namespace {

QList<ExportFormat> everyFormat()
{
    QList<ExportFormat> formats;
    for (const BoardKind *kind : boardKinds())
        formats += exportFormats(*kind);
    return formats;
}

/// A relative address, so that the site can be moved.
QString addressOf(const QString &target, const QString &page)
{
    const QString path = QFileInfo(page).absoluteDir().relativeFilePath(QFileInfo(target).absoluteFilePath());
    return QString::fromLatin1(QUrl::toPercentEncoding(path, "/"));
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
            output.m_sharedCssPath = arguments.value(u"stylesheet"_s);
            if (output.m_sharedCssPath.isEmpty())
                return output;
            if (format.nature != ExportFormat::Nature::WebPage)
                return failure(Tr::tr("--stylesheet needs a web page as the output"));
            output.m_sharedCss = std::make_shared<SharedCss>();
            return checkStylesheetPath(arguments).map([&output] { return output; });
        }
    }
    const QString cause = name.isEmpty()
                              ? Tr::tr("%1 does not tell the format, so name one with --to").arg(quoted(output.m_path))
                              : Tr::tr("%1 is not a format that Stonecell writes").arg(quoted(name));
    return failure(Tr::tr("%1; \"stonecell formats\" lists them").arg(cause));
}

Result<Product> Output::produce(const Input &input, const Reading &reading, Options options, const Painter *painter,
                                Warnings &warnings) const
{
    const Content &content = *reading.content;
    const QString path = isFolder() ? m_path + input.stem + u'.' + m_format.extensions.first() : m_path;
    options.sharedCss = m_sharedCss.get();
    if (m_sharedCss)
        options.sharedCssAddress = addressOf(m_sharedCssPath, path);
    const Result<QByteArrayList> files = exportContent(content, m_format.name, options, painter, warnings);
    if (!files)
        return failure(files);
    if (isStandardOutput() && files->size() != 1) {
        return failure(Tr::tr("there are %1 figures, and standard output takes one picture; write to a file, or choose "
                              "one with --moves or --at")
                           .arg(files->size()));
    }
    const bool holdsAll = m_format.name == reading.format && findFormat(content.kind(), reading.format)->holdsEverything
                          && warnings.isEmpty() && !reading.hasWarnings && options.index == 0;
    if (!holdsAll && QFileInfo(path).isFile() && QFileInfo(path) == QFileInfo(input.source))
        return failure(Tr::tr("the output would replace the input with less than it holds; write to another file"));
    return exportAssets(content, m_format.name, options, painter).map([&](const QMap<QString, QByteArray> &assets) {
        return Product{path, *files, assets};
    });
}

Result<void> Output::deliver(const Product &product) const
{
    if (isStandardOutput())
        return writeStandardOutput(product.files.first());
    if (const QString folder = QFileInfo(product.path).path(); isFolder() && !QDir().mkpath(folder))
        return tl::unexpected(Diagnostic{.message = Tr::tr("the folder cannot be created"), .file = folder});
    return writeExport(product.path, product.files).and_then([&](const QStringList &paths) {
        return writeAssets(paths.first(), product.assets);
    });
}

int Output::write(const QString &source, const Reading &reading, const Options &options, const Painter *painter) const
{
    Report report;
    const Result<void> written = produce(inputNamed(source), reading, options, painter, report.warnings)
                                     .and_then([this](const Product &product) { return deliver(product); });
    if (!written)
        report.error = written.error();
    return report.print(source) == Done ? finish() : Failed;
}

int Output::finish() const
{
    return m_sharedCss ? writeStylesheet(m_sharedCssPath, *m_sharedCss) : Done;
}

int writeStylesheet(const QString &path, const SharedCss &css)
{
    const QByteArray text = css.text();
    if (text.isEmpty())
        return Done;
    QFileInfo(path).dir().mkpath(u"."_s);
    const Result<void> written = writeFile(path, text);
    return written ? Done : reportError(path, written.error());
}

Result<void> checkStylesheetPath(const Arguments &arguments)
{
    const QString sheet = arguments.value(u"stylesheet"_s);
    if (sheet.isEmpty())
        return {};
    // The name keeps it apart from the outputs to come, and the content from inputs, themes and a site's own sheets.
    if (!sheet.endsWith(u".css", Qt::CaseInsensitive)
        || QDir::cleanPath(sheet) == QDir::cleanPath(arguments.value(u"output"_s)))
        return failure(Tr::tr("--stylesheet names a further file to write, whose name ends in .css"));
    const QByteArray old = QFileInfo(sheet).isFile() ? readFile(sheet).value_or(QByteArray()) : QByteArray();
    if (!old.trimmed().isEmpty() && !SharedCss::isOne(old))
        return failure(Tr::tr("--stylesheet would replace %1, which Stonecell did not write").arg(sheet));
    return {};
}

} // namespace stonecell::cli
