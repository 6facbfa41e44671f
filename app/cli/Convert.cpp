#include "app/cli/Batch.h"
#include "app/cli/Commands.h"
#include "app/cli/Console.h"
#include "core/catalog/Catalog.h"

#include <QFileInfo>
#include <QThread>

namespace stonecell::cli {
namespace {

int convert(const Arguments &arguments, const Painter *painter)
{
    const QString command = u"convert"_s;
    if (!arguments.isSet(u"output"_s))
        return usageError(command, Tr::tr("an output is needed: -o PATH, or -o - for standard output"));
    const Result<Output> output = Output::of(arguments);
    if (!output)
        return usageError(command, output.error().message);
    if (output->needsPainter() && !painter)
        return NeedsPainter;

    const GivenOptions options = arguments.options();
    if (!output->isFolder()) {
        const QString source = arguments.inputs().first();
        if (arguments.inputs().size() > 1)
            return usageError(command, Tr::tr("several inputs need a folder to go to: end the output with /"));
        if (QFileInfo(source).isDir())
            return reportError(source, {Tr::tr("this is a folder, so the output must be one too: end it with /")});
        const Result<Reading> reading = readInput(source, options);
        return reading ? output->write(source, *reading, options, painter) : reportError(source, reading.error());
    }

    // What suits no kind of board is refused before anything is written.
    const Output trial = *Output::of(arguments);
    for (const BoardKind *kind : boardKinds())
        trial.expect(*kind, options);
    if (const Result<void> applies = trial.checkOptions(Tr::tr("anything")); !applies)
        return usageError(command, applies.error().message);

    int status = Done;
    QList<Input> inputs;
    for (const QString &source : arguments.inputs()) {
        const Result<QList<Input>> found =
            QFileInfo(source).isDir() ? inputsIn(source, output->path()) : QList{inputNamed(source)};
        if (found)
            inputs += *found;
        else
            status = reportError(source, found.error());
    }
    const int threads =
        arguments.isSet(u"threads"_s) ? arguments.value(u"threads"_s).toInt() : QThread::idealThreadCount();
    if (!inputs.isEmpty())
        status = std::max(status, convertAll(inputs, *output, options, painter, threads));
    const Result<void> applied = status == Done ? output->checkOptions(Tr::tr("any of these inputs")) : Result<void>();
    return applied ? status : usageError(command, applied.error().message);
}

} // namespace

Command convertCommand()
{
    return {.name = u"convert"_s,
            .operands = u"INPUT... -o OUTPUT"_s,
            .summary = Tr::tr("Write a board, or a folder of them, in another format."),
            .example = u"stonecell convert sample:ear-reddening --moves 1-127 --coordinates -o game.html"_s,
            .fewestInputs = 1,
            .mostInputs = std::numeric_limits<qsizetype>::max(),
            .options = destinationOptions()
                       + QList{Option{u"threads"_s, u"N"_s, Tr::tr("how many inputs at a time; by default, one a core"),
                                      u"[1-9]\\d{0,2}"_s}}
                       + inputOptions(boardKinds()),
            .run = convert};
}

} // namespace stonecell::cli
