#include "app/cli/Commands.h"
#include "app/cli/Console.h"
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
    const GivenOptions options = arguments.options();
    Warnings ofDecoding;
    const QString text = decodeText(bytes, {arguments.value(u"encoding"_s)}, ofDecoding).value_or(DecodedText()).text;
    if (looksLikeTree(text.left(4096).toUtf8())) {
        warnings.adopt(ofDecoding, std::identity());
        return parseOptions(options, {}, Ability::Theme, Tr::tr("an element tree"))
            .and_then([&](const Options &) { return readTree(text, warnings); })
            .map([](const ReadTree &tree) { return Subject{tree.root}; });
    }
    const Result<Reading> reading = readContent(bytes, besideFile(options, arguments.inputs.value(0)), warnings);
    if (!reading)
        return failure(reading);
    const Content &content = *reading->content;
    using enum Ability;
    const Abilities abilities = Drawing | Description | Coordinates | Theme | CellSize | Prose | Loops | Controls;
    const Result<Options> parsed =
        parseOptions(options, content.kind(), abilities, Tr::tr("the elements of %1").arg(content.kind().title));
    if (!parsed)
        return failure(parsed);
    const int cellSize = parsed->cellSize > 0 ? parsed->cellSize : Style().cellSize;
    Warnings ofWords;
    return content.page(*parsed, ofWords, {}).map([&](const Page &page) {
        return Subject{figuresOf(page).first()->elements(0, cellSize), content.theme(*parsed)};
    });
}

int style(const Arguments &arguments, const Painter *)
{
    const QString input = arguments.inputs.first();
    const QString chosen = arguments.value(u"theme"_s);
    Warnings warnings;
    const Result<QString> text =
        readBytes(input)
            .and_then([&](const QByteArray &bytes) { return readSubject(bytes, arguments, warnings); })
            .and_then([&](const Subject &subject) {
                const QString own = themePath(subject.theme).isEmpty() ? defaultThemeName() : subject.theme;
                return loadTheme(chosen.isEmpty() ? own : chosen, Attachments::Skip).map([&](const Theme &theme) {
                    warnings.add(theme.sheet.warnings);
                    return arguments.isSet(u"xml"_s) ? writeTree(withProperties(subject.tree, theme.sheet))
                                                     : traceOf(subject.tree, theme.sheet);
                });
            });
    reportWarnings(input, warnings.list());
    return text ? print(text->toUtf8()) : reportError(input, text.error());
}

} // namespace

Command styleCommand()
{
    const QList<Option> looks = only(destinationOptions(), {u"theme"_s, u"cell-size"_s, u"coordinates"_s});
    const QList<Option> views{
        {.name = u"trace"_s,
         .help = Tr::tr("print each element with its box, its image and the lines of its rules; the default"),
         .exclusiveGroup = u"view"_s},
        {.name = u"xml"_s,
         .help = Tr::tr("print the tree, with the properties that rules set as attributes"),
         .exclusiveGroup = u"view"_s}};
    return {.name = u"style"_s,
            .operands = u"INPUT [--theme SHEET] --trace|--xml"_s,
            .summary = Tr::tr("Show which rules styled each element."),
            .example = u"stonecell style sample:joseki --theme book --trace"_s,
            .mostInputs = 1,
            .options = views + looks + inputOptions(boardKinds()),
            .run = style};
}

} // namespace stonecell::cli
