#include "app/cli/Commands.h"
#include "app/cli/Console.h"
#include "app/cli/Output.h"
#include "app/publish/Embedding.h"
#include "core/catalog/Catalog.h"
#include "core/io/Decoding.h"
#include "core/io/Files.h"
#include "core/io/Gzip.h"
#include "core/markup/Markdown.h"
#include "core/style/Theme.h"
#include "core/web/SharedCss.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

namespace stonecell::cli {
namespace {

QList<Option> lookOptions()
{
    return only(outputOptions(), {u"theme"_s, u"dark-theme"_s, u"cell-size"_s, u"coordinates"_s});
}

/// `moves=1-50 caption="A trap" coordinates` as the command line would have it.
Result<QStringList> argumentsIn(const QString &words, const QList<Option> &known)
{
    static const QRegularExpression word(
        uR"re(-{0,2}([^\s=,]+)(?:=(?|"([^"]*)"|'([^']*)'|“([^”]*)”|(\S*?)(?=,?(?:\s|\z)|,[a-z-]+=)))?)re"_s);
    QStringList arguments;
    for (const QRegularExpressionMatch &match : word.globalMatch(words)) {
        const auto option = std::ranges::find(known, match.captured(1), &Option::name);
        if (option == known.end())
            return failure(Tr::tr("%1 is not an option of a diagram; a value with spaces needs quotation marks")
                               .arg(quoted(match.captured(1))));
        if (option->valueName.isEmpty() == match.hasCaptured(2))
            return failure(match.hasCaptured(2)
                               ? Tr::tr("%1 takes no value").arg(option->name)
                               : Tr::tr("%1 needs a value: %1=%2").arg(option->name, option->valueName));
        arguments.append(u"--"_s + option->name + (match.hasCaptured(2) ? u'=' + match.captured(2) : QString()));
    }
    return arguments;
}

/// The command's own options hold for every diagram that does not say otherwise.
Result<DiagramOptions> optionsOfDiagram(const QString &words, const Options &defaults, const QDir &pageFolder)
{
    static const Command diagram = [] {
        QList<Option> options = lookOptions() + inputOptions();
        options.removeIf([](const Option &option) { return option.name == u"encoding"; }); // That is the page's.
        return Command{.name = u"embed"_s, .options = options};
    }();
    return argumentsIn(words, diagram.options)
        .and_then([](const QStringList &arguments) { return Arguments::parse(diagram, arguments); })
        .map([&](const Arguments &parsed) {
            Options options = parsed.options();
            for (QString Options::*theme : {&Options::theme, &Options::darkTheme}) {
                if ((options.*theme).isEmpty())
                    options.*theme = defaults.*theme;
                else if (themePath(options.*theme).isEmpty())
                    options.*theme = QDir::cleanPath(pageFolder.filePath(options.*theme));
            }
            options.cellSize = options.cellSize > 0 ? options.cellSize : defaults.cellSize;
            options.coordinates = options.coordinates ? options.coordinates : defaults.coordinates;
            return DiagramOptions{options, parsed.choices()};
        });
}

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
        for (const ExportFormat &format : exportFormats(*kind))
            isOther = isOther
                      || (format.extensions.contains(extension) && !extension.contains(u"htm") && extension != u"txt");
    }
    if (!isOther && !u"epub docx odt jpg jpeg"_s.split(u' ').contains(extension))
        return {};
    return failure(Tr::tr("embed writes this page as %1, which %2 would belie; end the name in %3")
                       .arg(isHtml ? u"HTML"_s : u"Markdown"_s, quoted(QFileInfo(output).fileName()),
                            isHtml ? u".html"_s : u".md"_s));
}

/// Reports what goes wrong, and returns the exit status.
int embedPage(const QString &input, const QString &output, const Arguments &arguments, SharedCss &css, OptionUse &use,
              bool isLast)
{
    const Result<QByteArray> page = readBytes(input);
    if (!page)
        return reportError(input, page.error());

    const Embedding::Language language = languageOf(input, *page);
    if (const Result<void> named = checkOutputName(output, language); !named)
        return reportError(input, named.error());

    const Options defaults = arguments.options();
    const QString sheetPath = arguments.value(u"stylesheet"_s);
    const auto optionsFor = [&](const QString &words) {
        return optionsOfDiagram(words, defaults, QFileInfo(input).dir());
    };
    const EmbeddedPage result =
        embedDiagrams(*page, {language, defaults.encoding, optionsFor, &use, sheetPath.isEmpty() ? nullptr : &css});
    reportWarnings(input, result.warnings);
    for (const Diagnostic &error : result.errors)
        reportError(input, error);
    if (!result.errors.isEmpty())
        return Failed;

    if (const Result<void> applied =
            isLast && result.diagramCount > 0 ? use.check(Tr::tr("any of the diagrams")) : Result<void>();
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
    if (arguments.inputs().size() > 1 && !isFolder)
        return usageError(command, Tr::tr("several inputs need a folder to go to: end the output with /"));
    if (const Result<void> checked = checkStylesheetPath(arguments); !checked)
        return usageError(command, checked.error().message);

    for (const QString &theme : {arguments.value(u"theme"_s), arguments.value(u"dark-theme"_s)}) {
        if (const Result<Theme> loaded = theme.isEmpty() ? Theme() : loadTheme(theme); !loaded)
            return reportError(u"stonecell"_s, loaded.error());
    }

    QSet<QString> sources;
    for (const QString &input : arguments.inputs())
        sources.insert(QFileInfo(input).canonicalFilePath());
    QSet<QString> taken;
    SharedCss css;
    OptionUse use(arguments.choices());
    qsizetype written = 0;
    for (const QString &input : arguments.inputs()) {
        const QString name = input == u"-" ? u"stdin"_s : QFileInfo(input).fileName();
        const QString path = isFolder ? output + name : output;
        if (QFileInfo(path).isFile() && sources.contains(QFileInfo(path).canonicalFilePath()))
            reportError(
                input,
                {Tr::tr("the output would replace a page and the sources of its diagrams; write to another file")});
        else if (taken.contains(name))
            reportError(input, {Tr::tr("its output would overwrite %1, which is that of an earlier page").arg(path)});
        else
            written += embedPage(input, path, arguments, css, use, &input == &arguments.inputs().last()) == Done;
        taken.insert(name);
    }
    const int status = written > 0 ? writeStylesheet(arguments.value(u"stylesheet"_s), css) : Failed;
    return written == arguments.inputs().size() ? status : Failed;
}

} // namespace

Command embedCommand()
{
    return {.name = u"embed"_s,
            .operands = u"INPUT... -o OUTPUT"_s,
            .summary = Tr::tr("Draw the diagrams written inside a Markdown post, or an old POSITION.JS page."),
            .example = u"stonecell embed post.md --dark-theme dark -o site/post.md"_s,
            .fewestInputs = 1,
            .mostInputs = std::numeric_limits<qsizetype>::max(),
            .options = only(outputOptions(), {u"output"_s, u"stylesheet"_s}) + lookOptions()
                       + only(inputOptions(), {u"encoding"_s}),
            .run = embed};
}

} // namespace stonecell::cli
