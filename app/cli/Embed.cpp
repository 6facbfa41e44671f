#include "app/cli/Commands.h"
#include "app/cli/Console.h"
#include "app/cli/Output.h"
#include "app/publish/Embedding.h"
#include "core/catalog/BlockOptions.h"
#include "core/catalog/Catalog.h"
#include "core/io/Decoding.h"
#include "core/io/Files.h"
#include "core/io/Gzip.h"
#include "core/markup/Markdown.h"
#include "core/style/Theme.h"
#include "core/web/SharedCss.h"

#include <QDir>
#include <QSet>

namespace stonecell::cli {
namespace {

Embedding::Language languageOf(const QString &path, const QByteArray &page)
{
    const QString extension = QFileInfo(path).suffix().toLower();
    if (extension == u"md" || extension == u"markdown" || extension.contains(u"htm"))
        return extension.contains(u"htm") ? Embedding::Language::Html : Embedding::Language::Markdown;
    Warnings ignored;
    const QString text = decodeText(page, {}, ignored).value_or(DecodedText()).text;
    const Result<QList<FencedBlock>> blocks = fencedBlocks(text.toUtf8(), text);
    const bool isMarkdown = !blocks || !blocks->isEmpty() || !text.contains(u"<script", Qt::CaseInsensitive);
    return isMarkdown ? Embedding::Language::Markdown : Embedding::Language::Html;
}

/// The page stays in its own language, so the output's name must not promise another format.
Result<void> checkOutputName(const QString &output, Embedding::Language language)
{
    const QString extension = QFileInfo(withoutGzipSuffix(output)).suffix().toLower();
    const bool isHtml = language == Embedding::Language::Html;
    bool isOther = isHtml ? extension == u"md" : extension.contains(u"htm");
    for (const BoardKind *kind : boardKinds()) {
        for (const Format *format : writableFormats(*kind))
            isOther = isOther
                      || (format->extensions.contains(extension) && format->medium != Format::Medium::Post
                          && !extension.contains(u"htm") && extension != u"txt");
    }
    if (!isOther && !u"docx odt jpg jpeg"_s.split(u' ').contains(extension))
        return {};
    return failure(Tr::tr("embed writes this page as %1, which %2 would belie; end the name in %3")
                       .arg(isHtml ? u"HTML"_s : u"Markdown"_s, quoted(QFileInfo(output).fileName()),
                            isHtml ? u".html"_s : u".md"_s));
}

GivenOptions looksOf(const Arguments &arguments)
{
    GivenOptions looks = arguments.options();
    looks.remove(u"allow-folder"_s);
    looks.remove(u"encoding"_s);
    looks.remove(u"stylesheet"_s);
    return looks;
}

/// Reports what goes wrong, and returns the exit status.
int embedPage(const QString &input, const QString &output, const Arguments &arguments, SharedCss &css,
              OptionParser &parser, bool isLast)
{
    const Result<QByteArray> page = readBytes(input);
    if (!page)
        return reportError(input, page.error());

    const Embedding::Language language = languageOf(input, *page);
    if (const Result<void> named = checkOutputName(output, language); !named)
        return reportError(input, named.error());

    SharedCss *sharedCss = arguments.isSet(u"stylesheet"_s) ? &css : nullptr;
    const EmbeddedPage result =
        embedDiagrams(*page, {language, arguments.value(u"encoding"_s), QFileInfo(input).path(), looksOf(arguments),
                              &parser, sharedCss, arguments.value(u"allow-folder"_s)});
    reportWarnings(input, result.warnings.list());
    for (const Diagnostic &error : result.errors)
        reportError(input, error);
    if (!result.errors.isEmpty())
        return Failed;

    if (const Result<void> applied =
            isLast && result.diagramCount > 0 ? parser.checkAllUsed(Tr::tr("any of the diagrams")) : Result<void>();
        !applied)
        return reportError(input, applied.error());

    if (arguments.value(u"output"_s).endsWith(u'/'))
        QFileInfo(output).dir().mkpath(u"."_s);
    const Result<void> written =
        output == u"-" ? writeStandardOutput(result.bytes) : writeFile(output, packedFor(output, result.bytes));
    return written ? Done : reportError(input, written.error());
}

int embed(const Arguments &arguments, const Painter *)
{
    const QString command = u"embed"_s;
    const QString output = arguments.value(u"output"_s);
    const bool isFolder = output.endsWith(u'/');
    if (output.isEmpty())
        return usageError(command, Tr::tr("an output is needed: -o PATH, or -o - for standard output"));
    if (arguments.inputs.size() > 1 && !isFolder)
        return usageError(command, Tr::tr("several inputs need a folder to go to: end the output with /"));
    if (const Result<void> checked = checkStylesheetPath(arguments); !checked)
        return usageError(command, checked.error().message);

    for (const QString &theme : {arguments.value(u"theme"_s), arguments.value(u"dark-theme"_s)}) {
        if (const Result<Theme> loaded = theme.isEmpty() ? Theme() : loadTheme(theme); !loaded)
            return reportError(u"stonecell"_s, loaded.error());
    }

    if (const Result<Options> common = readingOptions(arguments.options(), {}); !common)
        return reportError(u"stonecell"_s, common.error());

    QSet<QString> sources;
    for (const QString &input : arguments.inputs)
        sources.insert(QFileInfo(input).canonicalFilePath());
    QSet<QString> taken;
    SharedCss css;
    OptionParser parser(looksOf(arguments));
    qsizetype written = 0;
    for (const QString &input : arguments.inputs) {
        const QString name = input == u"-" ? u"stdin"_s : QFileInfo(input).fileName();
        const QString path = isFolder ? output + name : output;
        if (QFileInfo(path).isFile() && sources.contains(QFileInfo(path).canonicalFilePath()))
            reportError(
                input,
                {Tr::tr("the output would replace a page and the sources of its diagrams; write to another file")});
        else if (taken.contains(name))
            reportError(input, {Tr::tr("its output would overwrite %1, which is that of an earlier page").arg(path)});
        else
            written += embedPage(input, path, arguments, css, parser, &input == &arguments.inputs.last()) == Done;
        taken.insert(name);
    }
    const int status = written > 0 ? writeStylesheet(arguments.value(u"stylesheet"_s), css) : Failed;
    return written == arguments.inputs.size() ? status : Failed;
}

} // namespace

Command embedCommand()
{
    return {.name = u"embed"_s,
            .operands = u"INPUT... -o OUTPUT"_s,
            .summary = Tr::tr("Draw the diagrams written inside a Markdown post, or an old POSITION.JS page."),
            .example = u"stonecell embed post.md --dark-theme dark -o site/post.md"_s,
            .mostInputs = std::numeric_limits<qsizetype>::max(),
            .options = only(destinationOptions(), {u"output"_s, u"stylesheet"_s}) + lookOptions()
                       + only(inputOptions(boardKinds()), {u"encoding"_s, u"allow-folder"_s}),
            .run = embed};
}

} // namespace stonecell::cli
