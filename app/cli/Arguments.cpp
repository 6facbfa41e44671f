#include "app/cli/Arguments.h"

#include "app/cli/Console.h"
#include "core/base/Limits.h"
#include "core/catalog/Catalog.h"

#include <QCommandLineParser>
#include <QRegularExpression>

namespace stonecell::cli {
namespace {

QList<Option> optionsWithHelp(const Command &command)
{
    return command.options + QList{Option{.name = u"help"_s, .help = Tr::tr("show this help"), .shortName = u"h"_s}};
}

bool matchesWhole(const QString &value, const QString &syntax)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(syntax),
                              QRegularExpression::DotMatchesEverythingOption)
        .match(value)
        .hasMatch();
}

Result<void> checkInputCount(const Command &command, const QStringList &inputs)
{
    if (inputs.size() < command.fewestInputs)
        return failure(Tr::tr("an input is needed: a path, - or sample:NAME"));
    if (inputs.size() > command.mostInputs)
        return failure(Tr::tr("%1 is one argument too many").arg(quoted(inputs[command.mostInputs])));
    return {};
}

} // namespace

QList<Option> inputOptions(const BoardKind *onlyKind)
{
    QStringList formats;
    QList<Option> boardOptions;
    for (const BoardKind *kind : onlyKind ? QList{onlyKind} : boardKinds()) {
        for (const Format &format : kind->formats) {
            if (format.read)
                formats.append(format.name);
        }
        for (const BoardOption &option : kind->options) {
            const QString help = u"%1: %2"_s.arg(kind->title, option.help);
            const auto shared = std::ranges::find(boardOptions, option.name, &Option::name);
            if (shared == boardOptions.end()) {
                boardOptions.append({option.name, option.valueName, help, option.syntax, option.exclusiveGroup});
            } else {
                shared->help += u". "_s + help;
                shared->syntax += u'|' + option.syntax;
                QStringList forms = shared->valueName.split(u'|') + option.valueName.split(u'|');
                forms.removeDuplicates();
                shared->valueName = forms.join(u'|');
            }
        }
    }
    return QList<Option>{
               {u"from"_s, u"FORMAT"_s, Tr::tr("the input's format, which its content decides otherwise"),
                formats.join(u'|')},
               {u"encoding"_s, u"NAME"_s, Tr::tr("the input's encoding, which is detected otherwise"), u".+"_s},
               {u"index"_s, u"N"_s, Tr::tr("only the Nth game or diagram of the input"), u"[1-9]\\d{0,8}"_s},
               {u"caption"_s, u"TEXT"_s, Tr::tr("the caption; over several figures, the title")}}
           + boardOptions;
}

QList<Option> outputOptions()
{
    return {
        {u"output"_s,
         u"PATH"_s,
         Tr::tr("a file, a folder that ends in /, or - for standard output"),
         u".+"_s,
         {},
         u"o"_s},
        {u"to"_s, u"FORMAT"_s, Tr::tr("the output's format, which its extension decides otherwise")},
        {u"theme"_s, u"NAME|FILE"_s, Tr::tr("a theme, or the path of a style sheet"), u".+"_s},
        {u"dark-theme"_s, u"NAME|FILE"_s, Tr::tr("for html: the theme for readers who prefer dark colours"), u".+"_s},
        {u"cell-size"_s, u"PX"_s, Tr::tr("the size of a point or a cell, up to %1").arg(limits::cellPixels),
         u"[1-9]\\d{0,8}"_s},
        {u"coordinates"_s, {}, Tr::tr("show coordinates")},
        {u"fragment"_s, {}, Tr::tr("write HTML or LaTeX to paste into a document, in place of a whole one")},
        {u"stylesheet"_s, u"FILE"_s, Tr::tr("for html: write the CSS of all outputs there, and leave it out of them"),
         u".+"_s},
        {u"paper"_s, u"a4|letter"_s, Tr::tr("for pdf: the paper; by default A4"), u"(?i:a4|letter)"_s},
        {u"per-page"_s, u"1-6"_s, Tr::tr("for pdf: the most figures on a page"), u"[1-6]"_s},
        {u"assets"_s, {}, Tr::tr("for position and table: write a whole page, with its images and script beside it")},
    };
}

QList<Option> only(QList<Option> options, const QStringList &names)
{
    options.removeIf([&names](const Option &option) { return !names.contains(option.name); });
    return options;
}

QString helpText(const Command &command)
{
    QList<QStringList> rows;
    for (const Option &option : optionsWithHelp(command)) {
        const QString shortForm = option.shortName.isEmpty() ? QString() : u"-%1, "_s.arg(option.shortName);
        rows.append({u"  %1--%2 %3"_s.arg(shortForm, option.name, option.valueName), option.help});
    }
    const QString usage = u"stonecell %1 %2"_s.arg(command.name, command.operands).trimmed();
    const QString inputs =
        command.mostInputs > 0 ? Tr::tr(" INPUT is a path, - for standard input, or sample:NAME.") : QString();
    return Tr::tr("Usage: %1\n\n%2%3\n\nOptions:\n%4\nExample:\n  %5\n")
        .arg(usage, command.summary, inputs, table(rows), command.example);
}

Result<Arguments> Arguments::parse(const Command &command, const QStringList &arguments)
{
    const QList<Option> options = optionsWithHelp(command);
    QCommandLineParser parser;
    for (const Option &option : options) {
        const QStringList names =
            option.shortName.isEmpty() ? QStringList{option.name} : QStringList{option.shortName, option.name};
        parser.addOption({names, option.help, option.valueName});
    }
    if (!parser.parse(QStringList{command.name} + arguments))
        return failure(parser.errorText());

    Arguments parsed;
    parsed.m_inputs = parser.positionalArguments();
    QMap<QString, QString> givenInGroup;
    for (const Option &option : options) {
        if (!parser.isSet(option.name))
            continue;
        const QString value = option.valueName.isEmpty() ? QString() : parser.value(option.name);
        if (!matchesWhole(value, option.syntax))
            return failure(Tr::tr("--%1 takes %2, not %3").arg(option.name, option.valueName, quoted(value)));
        if (const QString other = givenInGroup.value(option.exclusiveGroup); !other.isEmpty())
            return failure(Tr::tr("--%1 and --%2 cannot be used together").arg(other, option.name));
        if (!option.exclusiveGroup.isEmpty())
            givenInGroup.insert(option.exclusiveGroup, option.name);
        parsed.m_values.insert(option.name, value);
    }
    if (parsed.options().cellSize > limits::cellPixels)
        return failure(Tr::tr("--cell-size is at most %1").arg(limits::cellPixels));
    if (parsed.isSet(u"help"_s))
        return parsed;
    return checkInputCount(command, parsed.m_inputs).map([&parsed] { return parsed; });
}

QStringList Arguments::choices() const
{
    static const QStringList ofCommand =
        u"from encoding index output to json trace xml generations engine threads memory"_s.split(u' ');
    QStringList names = m_values.keys();
    names.removeIf([](const QString &name) { return ofCommand.contains(name); });
    return names;
}

Options Arguments::options() const
{
    Options options{.format = value(u"from"_s),
                    .encoding = value(u"encoding"_s),
                    .index = value(u"index"_s).toInt(),
                    .theme = value(u"theme"_s),
                    .darkTheme = value(u"dark-theme"_s),
                    .cellSize = value(u"cell-size"_s).toInt(),
                    .isFragment = isSet(u"fragment"_s),
                    .hasAssets = isSet(u"assets"_s),
                    .paper = value(u"paper"_s).toLower() == u"letter" ? Paper::Letter : Paper::A4,
                    .figuresPerPage = value(u"per-page"_s).toInt()};
    if (isSet(u"coordinates"_s))
        options.coordinates = true;
    if (isSet(u"caption"_s))
        options.caption = value(u"caption"_s);
    for (const BoardKind *kind : boardKinds()) {
        for (const BoardOption &option : kind->options) {
            if (isSet(option.name))
                options.board.insert(option.name, value(option.name));
        }
    }
    return options;
}

} // namespace stonecell::cli
