#include "app/cli/Output.h"

#include "app/cli/Console.h"
#include "app/publish/PostContent.h"
#include "core/catalog/Catalog.h"
#include "core/io/Files.h"
#include "core/io/Gzip.h"
#include "core/post/Post.h"
#include "core/web/SharedCss.h"

#include <QDir>
#include <QUrl>

namespace stonecell::cli {
namespace {

/// By its name, or without one by its extension. Null if there is none.
const Format *findWritable(const QString &name, const QString &extension)
{
    for (const BoardKind *kind : boardKinds()) {
        for (const Format *format : writableFormats(*kind)) {
            if (name.isEmpty() ? format->extensions.contains(extension) : format->name == name)
                return format;
        }
    }
    return nullptr;
}

/// A relative address, so that the site can be moved.
QString addressOf(const QString &target, const QString &page)
{
    const QString path = QFileInfo(page).absoluteDir().relativeFilePath(QFileInfo(target).absoluteFilePath());
    return QString::fromLatin1(QUrl::toPercentEncoding(path, "/"));
}

} // namespace

Input inputNamed(const QString &source)
{
    if (source == u"-")
        return {source, u"stdin"_s};
    return {source, sampleName(source).isEmpty() ? QFileInfo(withoutGzipSuffix(source)).completeBaseName()
                                                 : sampleName(source)};
}

Result<Output> Output::of(const Arguments &arguments, const Painter *painter, const QString &defaultFormat)
{
    Output output;
    output.m_path = arguments.isSet(u"output"_s) ? arguments.value(u"output"_s) : u"-"_s;
    output.m_painter = painter;
    output.m_options = arguments.options();
    output.m_parser = std::make_shared<OptionParser>(output.m_options);

    const QString extension = QFileInfo(withoutGzipSuffix(output.m_path)).suffix().toLower();
    QString name = arguments.value(u"to"_s);
    if (name.isEmpty() && extension.isEmpty())
        name = defaultFormat;
    output.m_format = findWritable(name, extension);
    if (!output.m_format) {
        const QString cause =
            name.isEmpty() ? Tr::tr("%1 does not tell the format, so name one with --to").arg(quoted(output.m_path))
                           : Tr::tr("%1 is not a format that Stonecell writes").arg(quoted(name));
        return failure(Tr::tr("%1; \"stonecell formats\" lists them").arg(cause));
    }

    if (arguments.isSet(u"assets"_s) && (!output.m_format->has(Ability::Assets) || output.isStandardOutput()))
        return failure(Tr::tr("--assets needs --to position or --to table, and a file or folder to write to"));
    if (!arguments.isSet(u"stylesheet"_s))
        return output;
    if (!output.m_format->has(Ability::Stylesheet))
        return failure(Tr::tr("--stylesheet needs a web page as the output"));
    output.m_sharedCss = std::make_shared<SharedCss>();
    return checkStylesheetPath(arguments).map([&output] { return output; });
}

Result<Reading> Output::read(const QString &source, Warnings &warnings, const Job &job) const
{
    const bool isPost = m_options.contains(u"from"_s) ? m_options[u"from"_s] == u"md" : isPostName(source);
    const bool isWhole = isPost && !m_options.contains(u"index"_s) && findFormat(postKind(), m_format->name);
    GivenOptions given = besideFile(m_options, source);
    if (isPost && source == u"-")
        given.insert(u"beside"_s, u"."_s);
    return readBytes(source).and_then([&](const QByteArray &bytes) {
        const Result<Reading> reading =
            isWhole ? readPost(bytes, given, warnings) : readContent(bytes, given, warnings, job);
        return reading.map([&](const Reading &read) { return withLinks(read, source, bytes, given); });
    });
}

Result<Product> Output::produce(const Input &input, const Reading &reading, Warnings &warnings, const Job &job) const
{
    const QString path = isFolder() ? m_path + input.stem + u'.' + m_format->extensions.first() : m_path;
    const Result<QList<Exportable>> boards = exportables(reading.all, m_format->name, m_options, *m_parser, warnings);
    const Destination destination{m_painter, m_sharedCss.get(),
                                  m_sharedCss ? addressOf(m_options.value(u"stylesheet"_s), path) : QString()};
    const Result<QByteArrayList> files = boards ? exportBoards(*boards, destination, warnings, job) : failure(boards);
    if (!files)
        return failure(files);
    if (isStandardOutput() && files->size() != 1) {
        return failure(Tr::tr("there are %1 figures, and standard output takes one in this format; write to a file, "
                              "or choose one, as --index does")
                           .arg(files->size()));
    }
    const bool holdsAll =
        files->size() == 1 && m_format->name == reading.format && reading.isWhole && !warnings.tellOfLoss();
    const bool isPost = reading.format == u"md" || isPostName(input.source);
    const auto isReplaced = [&](const QString &file) { return wouldReplace(path, files->size(), file); };
    if ((!holdsAll || isPost) && isReplaced(input.source))
        return failure(Tr::tr("the output would replace the input with less than it holds; write to another file"));
    if (!isStandardOutput() && std::ranges::any_of(reading.linkedPaths, isReplaced))
        return failure(Tr::tr("the output would replace a file that the post links to; write to another file"));
    return exportAssets(boards->first(), m_painter).map([&](const QMap<QString, QByteArray> &assets) {
        return Product{path, *files, assets};
    });
}

Result<void> Output::deliver(const Product &product) const
{
    if (isStandardOutput())
        return writeStandardOutput(product.files.first());
    if (const QString folder = QFileInfo(product.path).path();
        isFolder() && !QFileInfo(folder).isDir() && !QDir().mkpath(folder))
        return tl::unexpected(Diagnostic{.message = Tr::tr("the folder cannot be created"), .file = folder});
    return writeExport(product.path, product.files, product.assets).map([](const QStringList &) {});
}

void Output::expect(const BoardKind &kind, OptionParser &parser) const
{
    if (const Format *format = findFormat(kind, m_format->name))
        std::ignore = parser.parse(m_options, kind, *format); // Any other error comes with the board.
}

int Output::write(const QString &source, const Reading &reading) const
{
    Warnings warnings;
    const Result<void> written = produce(inputNamed(source), reading, warnings).and_then([&](const Product &product) {
        return m_parser->checkAllUsed(reading.content->kind().title, *m_format).and_then([&] {
            return deliver(product);
        });
    });
    reportWarnings(source, warnings.list());
    return written ? finish() : reportError(source, written.error());
}

int Output::finish() const
{
    return m_sharedCss ? writeStylesheet(m_options.value(u"stylesheet"_s), *m_sharedCss) : Done;
}

int writeStylesheet(const QString &path, const SharedCss &css)
{
    const Result<QByteArray> old = QFileInfo(path).isFile() ? readFile(path) : QByteArray();
    const Result<void> written = old.and_then([&](const QByteArray &text) -> Result<void> {
        const QByteArray more = css.textBeyond(text);
        if (more.isEmpty())
            return {};
        QFileInfo(path).dir().mkpath(u"."_s);
        return writeFile(path, text + (text.isEmpty() || text.endsWith('\n') ? "" : "\n") + more);
    });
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
        return failure(Tr::tr("--stylesheet would add to %1, which Stonecell did not write").arg(sheet));
    return {};
}

} // namespace stonecell::cli
