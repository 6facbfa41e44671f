#include "app/cli/CommandLine.h"

#include "app/cli/Commands.h"
#include "app/cli/Console.h"
#include "core/io/System.h"

#include <QFileInfo>

namespace stonecell::cli {
namespace {

QString overview()
{
    QList<QStringList> rows{{u"  stonecell [FILE...]"_s, Tr::tr("Open the window.")}};
    for (const Command &command : commands())
        rows.append({u"  stonecell %1 %2"_s.arg(command.name, command.operands), command.summary});
    return Tr::tr("Stonecell edits board diagrams, and publishes them on the web.\n\nUsage:\n%1\n"
                  "\"stonecell COMMAND --help\" gives a command's options and an example.\n")
        .arg(table(rows));
}

bool isWord(const QString &text)
{
    return !text.isEmpty() && std::ranges::all_of(text, [](QChar letter) { return letter.isLetter(); });
}

} // namespace

QList<Command> commands()
{
    return QList{convertCommand(), infoCommand(), evolveCommand(), styleCommand(), embedCommand()} + listCommands();
}

QStringList startUp(int argc, char **argv)
{
    QCoreApplication::setOrganizationName(u"stonecell"_s);
    QCoreApplication::setApplicationName(u"Stonecell"_s);
    QCoreApplication::setApplicationVersion(QStringLiteral(STONECELL_VERSION));
    QStringList arguments;
    for (int i = 1; i < argc; ++i)
        arguments.append(QString::fromLocal8Bit(argv[i]));
    return arguments;
}

int run(const QStringList &arguments, const Painter *painter)
try {
    const QString first = arguments.value(0);
    if (first == u"--help" || first == u"-h" || first == u"help")
        return print(overview().toUtf8());
    if (first == u"--version")
        return print("stonecell " + QCoreApplication::applicationVersion().toUtf8() + '\n');

    // The window must load its translations before anything builds the catalog's titles, as the commands do.
    for (const Command &command : isWord(first) ? commands() : QList<Command>()) {
        if (command.name != first)
            continue;
        const Result<Arguments> parsed = Arguments::parse(command, arguments.sliced(1));
        if (!parsed)
            return usageError(command.name, parsed.error().message);
        return parsed->isSet(u"help"_s) ? print(helpText(command).toUtf8()) : command.run(*parsed, painter);
    }
    if (first.startsWith(u"--"))
        return usageError({}, Tr::tr("expected a command or a file, but found %1").arg(quoted(first)));
    if (isWord(first) && !QFileInfo::exists(first))
        return usageError({}, Tr::tr("%1 is neither a command nor a file").arg(quoted(first)));
    if (!os::hasDisplay()) // Qt would abort, with advice about its plug-ins.
        return reportError(
            u"stonecell"_s,
            {Tr::tr("there is no display for the window; \"stonecell --help\" lists the commands that need none")});
    return NeedsWindow;
} catch (const std::bad_alloc &) {
    return reportError(u"stonecell"_s, outOfMemory().value());
}

} // namespace stonecell::cli
