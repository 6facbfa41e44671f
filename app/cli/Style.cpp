#include "app/cli/Commands.h"
#include "app/cli/Console.h"
#include "app/publish/OptionUse.h"
#include "core/catalog/Catalog.h"
#include "core/io/Decoding.h"
#include "core/style/Theme.h"
#include "core/style/Trace.h"
#include "core/style/TreeXml.h"

namespace stonecell::cli {
namespace {

struct Subject
{
    Element tree;
    QString theme; ///< the one that the document remembers
};

/// A tree in XML is taken as it is given. Of anything else, it is the first figure's.
Result<Subject> readSubject(const QByteArray &bytes, const Arguments &arguments, Warnings &warnings)
{
    const Options options = arguments.options();
    OptionUse use(arguments.choices());
    Warnings ofDecoding;
    const QString text = decodeText(bytes, {options.encoding}, ofDecoding).value_or(DecodedText()).text;
    if (looksLikeTree(text.left(4096).toUtf8())) {
        warnings.adopt(ofDecoding, std::identity());
        use.narrow(options, {}, {u"theme"_s});
        return use.check(Tr::tr("an element tree"))
            .and_then([&] { return readTree(text, warnings); })
            .map([](const ReadTree &tree) { return Subject{tree.root}; });
    }
    const Result<Reading> reading = readContent(bytes, options, warnings);
    if (!reading)
        return failure(reading);
    const Content &content = *reading->content;
    QStringList names = content.kind().drawingOptions + QStringList{u"theme"_s, u"cell-size"_s};
    names.removeAll(u"caption"_s);
    use.narrow(options, content.kind(), names);
    return use.check(Tr::tr("the elements of %1").arg(content.kind().title))
        .and_then([&] { return checkBoardOptions(content.kind(), options); })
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
            .and_then([&](const QByteArray &bytes) { return readSubject(bytes, arguments, warnings); })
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
