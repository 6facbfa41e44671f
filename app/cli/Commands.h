#pragma once

#include "app/cli/CommandLine.h"
#include "core/catalog/Reading.h"
#include "core/publish/OptionParser.h"

// Commands, and the parsing of their arguments.

namespace stonecell::cli {

struct Arguments;

struct Command
{
    QString name;
    QString operands;
    QString summary;
    QString example;
    qsizetype mostInputs = 0; ///< If it takes any, it needs one.
    QList<Option> options;
    std::function<int(const Arguments &, const Painter *)> run; ///< returns the exit status
};

/// -o and --to, and then those that say how an output looks.
QList<Option> destinationOptions();

/// Those of the options that have these names.
QList<Option> only(QList<Option> options, const QStringList &names);

QString helpText(const Command &command);

/// A command's arguments, once their form has been checked.
struct Arguments
{
    /// An error is one of usage.
    static Result<Arguments> parse(const Command &command, const QStringList &arguments);

    bool isSet(const QString &option) const { return values.contains(option); }
    QString value(const QString &option) const { return values.value(option); }
    /// Those that are about a board or an output, rather than the command's own.
    GivenOptions options() const;

    QStringList inputs;
    GivenOptions values;
};

QList<Command> commands();

Command convertCommand();
Command infoCommand();
Command evolveCommand();
Command styleCommand();
Command embedCommand();
/// `formats`, `themes` and `samples`.
QList<Command> listCommands();

/// Prints what `info` says of a reading, and returns the exit status.
int printFacts(const QString &input, const Reading &reading, const Options &options, bool asJson);

} // namespace stonecell::cli
