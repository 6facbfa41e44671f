#include "app/cli/CommandLine.h"

#include "app/cli/Commands.h"
#include "app/cli/Console.h"

#include <QFileInfo>

namespace stonecell::cli {
namespace {

QList<Command> commands()
{
    return {convertCommand(), infoCommand(),   evolveCommand(), styleCommand(),
            formatsCommand(), themesCommand(), samplesCommand()};
}

QString overview()
{
    QList<QStringList> rows{{u"  stonecell [FILE...]"_s, Tr::tr("Open the window.")}};
    for (const Command &command : commands())
        rows.append({u"  stonecell %1 %2"_s.arg(command.name, command.operands), command.summary});
    return Tr::tr("Stonecell edits board diagrams, and publishes them on the web.\n\nUsage:\n%1\n"
                  "\"stonecell COMMAND --help\" gives a command's options and an example.\n")
        .arg(table(rows));
}

/// A bare word that names no file is a mistyped command and not a document to open.
bool isMistypedCommand(const QString &first)
{
    const bool isWord = std::ranges::all_of(first, [](QChar letter) { return letter.isLetter(); });
    return isWord && !QFileInfo::exists(first);
}

/// Without one, Qt would abort with advice about its plug-ins.
bool hasDisplay()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    return !std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                                qEnvironmentVariableIsEmpty);
#else
    return true;
#endif
}

} // namespace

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
{
    const QString first = arguments.value(0);
    if (first == u"--help" || first == u"-h" || first == u"help")
        return print(overview().toUtf8());
    if (first == u"--version")
        return print("stonecell " + QCoreApplication::applicationVersion().toUtf8() + '\n');

    for (const Command &command : commands()) {
        if (command.name != first)
            continue;
        const Result<Arguments> parsed = Arguments::parse(command, arguments.sliced(1));
        if (!parsed)
            return usageError(command.name, parsed.error().message);
        return parsed->isSet(u"help"_s) ? print(helpText(command).toUtf8()) : command.run(*parsed, painter);
    }
    if (first.startsWith(u"--"))
        return usageError({}, Tr::tr("expected a command or a file, but found %1").arg(quoted(first)));
    if (!first.isEmpty() && isMistypedCommand(first))
        return usageError({}, Tr::tr("%1 is neither a command nor a file").arg(quoted(first)));
    if (!hasDisplay())
        return reportError(
            u"stonecell"_s,
            {Tr::tr("there is no display for the window; \"stonecell --help\" lists the commands that need none")});
    return NeedsWindow;
}

} // namespace stonecell::cli
