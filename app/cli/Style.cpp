#include "app/cli/Commands.h"
#include "app/cli/Console.h"
#include "core/catalog/Catalog.h"
#include "core/style/Theme.h"
#include "core/style/Trace.h"
#include "core/style/TreeXml.h"
#include "core/text/Decoding.h"
#include "core/text/Lines.h"

namespace stonecell::cli {
namespace {

struct Subject
{
    Element tree;
    QString theme; ///< the one that the document remembers
};

/// A tree in XML is taken as it is given. Of anything else, it is the first figure's.
Result<Subject> readSubject(const QByteArray &bytes, const Options &options, Warnings &warnings)
{
    if (looksLikeTree(withoutCodeTags(asciiCompatible(bytes)))) {
        return decodeToUtf8(bytes, {options.encoding}, warnings)
            .and_then([&](const Utf8Text &text) {
                return readTree(QString::fromUtf8(withoutCodeTags(text.bytes)), warnings);
            })
            .map([](const ReadTree &tree) { return Subject{tree.root}; });
    }
    const Result<Reading> reading = readContent(bytes, options, warnings);
    if (!reading)
        return failure(reading);
    const Content &content = *reading->content;
    return checkBoardOptions(content.kind(), options, warnings)
        .and_then([&] { return content.publication(options); })
        .map([&](const Publication &publication) {
            const int cellSize = options.cellSize > 0 ? options.cellSize : Style().cellSize;
            return Subject{publication.illustrations.first().elements(0, cellSize), content.theme(options)};
        });
}

int style(const Arguments &arguments, const Painter *)
{
    const QString input = arguments.inputs().first();
    const Options options = arguments.options();
    Warnings warnings;
    const Result<QString> text =
        readBytes(input)
            .and_then([&](const QByteArray &bytes) { return readSubject(bytes, options, warnings); })
            .and_then([&](const Subject &subject) {
                const QString own = themePath(subject.theme).isEmpty() ? defaultThemeName() : subject.theme;
                return loadTheme(options.theme.isEmpty() ? own : options.theme, Attachments::Skip)
                    .map([&](const Theme &theme) {
                        warnings.add(theme.sheet.warnings);
                        return arguments.isSet(u"xml"_s) ? writeTree(withProperties(subject.tree, theme.sheet))
                                                         : traceOf(subject.tree, theme.sheet);
                    });
            });
    reportWarnings(input, warnings);
    return text ? print(text->toUtf8()) : reportError(input, text.error());
}

} // namespace

Command styleCommand()
{
    const QList<Option> looks = only(outputOptions(), {u"theme"_s, u"cell-size"_s, u"coordinates"_s});
    const QList<Option> views{
        {u"trace"_s,
         {},
         Tr::tr("print each element with its box, its image and the lines of its rules; the default"),
         {},
         u"view"_s},
        {u"xml"_s, {}, Tr::tr("print the tree, with the properties that rules set as attributes"), {}, u"view"_s}};
    return {.name = u"style"_s,
            .operands = u"INPUT [--theme SHEET] --trace|--xml"_s,
            .summary = Tr::tr("Show which rules styled each element."),
            .example = u"stonecell style sample:joseki --theme book --trace"_s,
            .fewestInputs = 1,
            .mostInputs = 1,
            .options = views + looks + inputOptions(),
            .run = style};
}

} // namespace stonecell::cli
