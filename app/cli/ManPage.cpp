// Writes the man page to the path that it is given.

#include "app/cli/Commands.h"
#include "core/io/Files.h"

using namespace stonecell;
using namespace stonecell::cli;

namespace {

QString roff(QString text)
{
    return u"\\&"_s + text.replace(u'\\', u"\\e"_s).replace(u'-', u"\\-"_s);
}

QString section(const Command &command)
{
    QString text = u".SS %1\n%2\n.PP\n.EX\n%3\n.EE\n"_s.arg(roff(u"%1 %2"_s.arg(command.name, command.operands)),
                                                            roff(command.summary), roff(command.example));
    for (const Option &option : command.options) {
        const QString shortForm = option.shortName.isEmpty() ? QString() : u"-%1, "_s.arg(option.shortName);
        text += u".TP\n\\fB%1\\fR \\fI%2\\fR\n%3\n"_s.arg(roff(shortForm + u"--"_s + option.name),
                                                          roff(option.valueName), roff(option.help));
    }
    return text;
}

} // namespace

int main(int argc, char *argv[])
{
    const QString path = startUp(argc, argv).value(0);
    QString page = uR"(.TH STONECELL 1 "" "Stonecell %1" "User Commands"
.SH NAME
stonecell \- edit Go, Life and backgammon diagrams, and publish them on the web
.SH SYNOPSIS
.B stonecell
.RI [ FILE ...]
.br
.B stonecell
.I COMMAND
.RI [ OPTION ...]
.SH DESCRIPTION
Without a command, Stonecell opens its window. The commands need no display.
.PP
An
.I INPUT
is a path, \- for standard input, or
.RI sample: NAME .
Its content decides its format. An
.I OUTPUT
is a path, \- for standard output, or a folder that ends in /. Its extension decides its format.
.SH COMMANDS
)"_s.arg(QCoreApplication::applicationVersion());
    for (const Command &command : commands())
        page += section(command);
    page += uR"(.SH EXIT STATUS
0 when done, 1 after bad input or a failed write, 2 after wrong usage, and 130 after Ctrl+C.
.SH FILES
.TP
.I ~/.config/stonecell
Settings, and in
.I themes
your own themes.
.TP
.I ~/.local/share/stonecell/recovery
Copies of unsaved documents.
.SH SEE ALSO
The manual, in
.I share/doc/stonecell
of the installation.
)"_s;
    return writeFile(path, page.toUtf8()) ? 0 : 1;
}
