#include "app/cli/Commands.h"
#include "app/cli/Console.h"
#include "app/cli/Output.h"

namespace stonecell::cli {
namespace {

int convert(const Arguments &arguments, const Painter *painter)
{
    const QString command = u"convert"_s;
    if (!arguments.isSet(u"output"_s))
        return usageError(command, Tr::tr("an output is needed: -o PATH, or -o - for standard output"));
    Result<Output> output = Output::of(arguments);
    if (!output)
        return usageError(command, output.error().message);
    if (output->needsPainter() && !painter)
        return NeedsPainter;
    if (arguments.inputs().size() > 1 && !output->isFolder())
        return usageError(command, Tr::tr("several inputs need a folder to go to: end the output with /"));

    const Options options = arguments.options();
    int status = Done;
    for (const QString &input : arguments.inputs()) {
        const Result<Reading> reading = readInput(input, options);
        status |= reading ? output->write(input, *reading, options, painter) : reportError(input, reading.error());
    }
    return status;
}

} // namespace

Command convertCommand()
{
    return {.name = u"convert"_s,
            .operands = u"INPUT... -o OUTPUT"_s,
            .summary = Tr::tr("Write a board in another format."),
            .example = u"stonecell convert sample:ear-reddening --moves 1-127 --coordinates -o game.html"_s,
            .fewestInputs = 1,
            .mostInputs = std::numeric_limits<qsizetype>::max(),
            .options = outputOptions() + inputOptions(),
            .run = convert};
}

} // namespace stonecell::cli
