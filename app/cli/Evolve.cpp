#include "app/cli/Commands.h"
#include "app/cli/Console.h"
#include "app/cli/Output.h"
#include "core/io/Files.h"
#include "core/life/engines/Engine.h"
#include "core/life/publish/LifeContent.h"

namespace stonecell::cli {
namespace {

QStringList engineNames()
{
    return {u"auto"_s, u"dense"_s, u"tiles"_s, u"hash"_s}; // in the order of EngineKind
}

life::EngineOptions engineOptionsOf(const Arguments &arguments, const LifeOptions &own)
{
    life::EngineOptions options;
    if (arguments.isSet(u"engine"_s))
        options.kind = life::EngineKind(engineNames().indexOf(arguments.value(u"engine"_s)));
    if (arguments.isSet(u"threads"_s))
        options.threads = arguments.value(u"threads"_s).toInt();
    options.memoryBytes = own.memoryBytes.value_or(options.memoryBytes);
    return options;
}

/// The last complete generation, which after Ctrl+C or an error is not the one that was asked for.
struct Outcome
{
    life::Pattern pattern;
    std::optional<Diagnostic> error;
};

Result<Outcome> run(const life::Pattern &start, const life::BigInt &generations, const life::EngineOptions &options)
{
    Progress progress;
    return life::makeEngine(start, options).map([&](const life::EnginePtr &engine) {
        const std::function<QString()> status = [&] {
            const life::BigInt done = engine->generation() - start.generation;
            return Tr::tr("generation %1 of %2 (%3%), %L4 MB")
                .arg(life::toReadable(engine->generation()), life::toReadable(start.generation + generations),
                     life::toString(100 * done / generations))
                .arg(engine->bytesUsed() >> 20);
        };
        const Result<void> result = engine->advance(generations, Job().until([&] {
            progress.show(status);
            return progress.isInterrupted();
        }));
        return Outcome{life::advanced(start, *engine), result ? std::nullopt : std::optional(result.error())};
    });
}

/// Keeps what a failed run has reached beside its output, never in it, and says where.
QString rescue(const life::Pattern &reached, const QString &outputPath)
{
    if (outputPath.isEmpty() || outputPath == u"-")
        return Tr::tr("with -o, that generation would be kept in a file");
    const LifeContent content(reached);
    const Format &format = content.nativeFormat();
    const QString path = u"%1.stopped.%2"_s.arg(outputPath, format.extensions.first());
    Warnings none;
    const Result<void> written =
        format.write(content, {}, none, {}).and_then([&](const QByteArray &bytes) { return writeFile(path, bytes); });
    return written ? Tr::tr("that generation is kept in %1").arg(path)
                   : Tr::tr("that generation could not be kept in %1: %2").arg(path, written.error().message);
}

int evolve(const Arguments &arguments, const Painter *painter)
{
    const QString command = u"evolve"_s;
    if (!arguments.isSet(u"generations"_s))
        return usageError(command, Tr::tr("a number of generations is needed: -g N"));
    const std::optional<life::BigInt> generations = life::parseCount(arguments.value(u"generations"_s));
    if (!generations)
        return usageError(command, Tr::tr("the number of generations must be below 2^%1").arg(limits::lifeBits));
    Result<Output> output = Output::of(arguments, painter, lifeKind().formats.first().name);
    if (!output)
        return usageError(command, output.error().message);
    if (output->lacksPainter())
        return NeedsPainter;
    const bool printsJson = arguments.isSet(u"json"_s);
    const bool writesPattern = arguments.isSet(u"output"_s) || arguments.isSet(u"to"_s) || !printsJson;
    if (printsJson && writesPattern && output->isStandardOutput())
        return usageError(command, Tr::tr("--json needs standard output for itself, so write the pattern to a file"));

    const QString input = arguments.inputs.first();
    const GivenOptions options = arguments.options();
    if (writesPattern)
        output->expect(lifeKind(), output->parser());
    const Result<Options> running = output->parser().parse(
        options, lifeKind(), (printsJson ? lifeKind().factAbilities : Abilities()) | Ability::Running);
    if (!running)
        return usageError(command, running.error().message);
    const Result<void> applies = writesPattern ? output->parser().checkAllUsed(lifeKind().title, output->format())
                                               : output->parser().checkAllUsed(Tr::tr("--json alone"));
    if (!applies)
        return reportError(u"stonecell"_s, applies.error());
    Result<Reading> reading = readInput(input, options);
    if (!reading)
        return reportError(input, reading.error());
    const auto *start = dynamic_cast<const LifeContent *>(reading->content.get());
    if (!start)
        return reportError(input, {Tr::tr("this is %1, not a Life pattern").arg(reading->content->kind().title)});

    if (reading->all.size() > 1)
        reportWarnings(
            input,
            {Diagnostic{
                Tr::tr("only the first of the %1 diagrams is run; --index chooses another").arg(reading->count)}});

    const life::BigInt end = start->pattern().generation + *generations;
    if (life::bitLength(end) > limits::lifeBits)
        return reportError(input, {Tr::tr("the generation would pass the limit of 2^%1").arg(limits::lifeBits)});
    const Result<Outcome> outcome =
        run(start->pattern(), *generations, engineOptionsOf(arguments, running->of<LifeOptions>()));
    if (!outcome)
        return reportError(input, outcome.error());
    const life::Pattern &result = outcome->pattern;
    if (outcome->error) {
        QString message =
            Tr::tr("at generation %1, %2").arg(life::toString(result.generation), outcome->error->message);
        if (result.generation > start->pattern().generation)
            message += u"; "_s + rescue(result, arguments.value(u"output"_s));
        return reportError(input, {message});
    }
    if (result.generation < end)
        reportWarnings(
            input,
            {Diagnostic{Tr::tr("interrupted; the result is generation %1").arg(life::toString(result.generation))}});
    reading->content = std::make_shared<LifeContent>(result);
    reading->all = {reading->content};
    if (!arguments.isSet(u"output"_s) && !arguments.isSet(u"to"_s))
        output->setFormat(reading->content->nativeFormat());
    int status = writesPattern ? output->write(input, *reading) : Done;
    if (status == Done && printsJson)
        status = printFacts(input, *reading, *running, true);
    return status == Done && result.generation < end ? Interrupted : status;
}

} // namespace

Command evolveCommand()
{
    const QString engines = engineNames().join(u'|');
    const QList<Option> own{
        {.name = u"generations"_s,
         .valueName = u"N"_s,
         .help = Tr::tr("how many, as 1000, 10^12 or 2^40"),
         .syntax = u"\\d+(\\^\\d{1,4})?"_s,
         .shortName = u"g"_s},
        {u"json"_s, {}, Tr::tr("print what info would say of the result")},
        {u"engine"_s, engines, Tr::tr("the engine; all give the same cells"), engines},
        {u"threads"_s, u"N"_s, Tr::tr("the threads to use; by default, one a core"), u"[1-9]\\d{0,2}"_s}};
    QList<Option> destinations = destinationOptions();
    destinations.removeIf([](const Option &option) { return option.needs & (Ability::Coordinates | Ability::Assets); });
    return {.name = u"evolve"_s,
            .operands = u"INPUT -g N [-o OUTPUT]"_s,
            .summary = Tr::tr("Run Life for exactly N more generations."),
            .example = u"stonecell evolve sample:glider-gun -g 120 -o gun.svg"_s,
            .mostInputs = 1,
            .options = own + destinations + inputOptions({&lifeKind()}),
            .run = evolve};
}

} // namespace stonecell::cli
