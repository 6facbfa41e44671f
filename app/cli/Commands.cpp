#include "app/cli/Commands.h"

#include "app/cli/Console.h"
#include "core/catalog/Catalog.h"

#include <QCommandLineParser>

namespace stonecell::cli {
namespace {

QList<Option> optionsWithHelp(const Command &command)
{
    return command.options + QList{Option{.name = u"help"_s, .help = Tr::tr("show this help"), .shortName = u"h"_s}};
}

} // namespace

QList<Option> destinationOptions()
{
    return QList<Option>{{.name = u"output"_s,
                          .valueName = u"PATH"_s,
                          .help = Tr::tr("a file, a folder that ends in /, or - for standard output"),
                          .syntax = u".+"_s,
                          .shortName = u"o"_s},
                         {u"to"_s, u"FORMAT"_s, Tr::tr("the output's format, which its extension decides otherwise")}}
           + outputOptions();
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

    Arguments parsed{parser.positionalArguments()};
    for (const Option &option : options) {
        if (parser.isSet(option.name))
            parsed.values.insert(option.name, option.valueName.isEmpty() ? QString() : parser.value(option.name));
    }
    if (const Result<void> checked = checkForm(parsed.values, options); !checked)
        return failure(checked);
    if (parsed.isSet(u"help"_s))
        return parsed;
    if (parsed.inputs.isEmpty() && command.mostInputs > 0)
        return failure(Tr::tr("an input is needed: a path, - or sample:NAME"));
    if (parsed.inputs.size() > command.mostInputs)
        return failure(Tr::tr("%1 is one argument too many").arg(quoted(parsed.inputs[command.mostInputs])));
    return parsed;
}

GivenOptions Arguments::options() const
{
    static const QList<Option> table = inputOptions(boardKinds()) + outputOptions();
    GivenOptions given;
    for (const Option &option : table) {
        if (isSet(option.name))
            given.insert(option.name, value(option.name));
    }
    return given;
}

} // namespace stonecell::cli
