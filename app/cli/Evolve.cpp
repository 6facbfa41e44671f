#include "app/cli/Commands.h"
#include "app/cli/Console.h"
#include "app/cli/Output.h"
#include "core/catalog/LifeContent.h"
#include "core/life/engines/Engine.h"

namespace stonecell::cli {
namespace {

/// Reads "1000", "10^12" or "2^40".
Result<qint64> generationCount(const QString &text)
{
    const QStringList parts = text.split(u'^');
    bool fits = false;
    const qint64 base = parts.first().toLongLong(&fits);
    qint64 count = 1;
    for (int power = parts.value(1, u"1"_s).toInt(); fits && power > 0; --power)
        fits = !qMulOverflow(count, base, &count);
    if (!fits || count > limits::lifeGeneration)
        return failure(Tr::tr("%1 generations are more than the limit of 2^62").arg(text));
    return count;
}

life::EngineOptions engineOptionsOf(const Arguments &arguments)
{
    life::EngineOptions options;
    if (const QString engine = arguments.value(u"engine"_s); engine == u"dense" || engine == u"tiles")
        options.kind = engine == u"dense" ? life::EngineKind::Dense : life::EngineKind::Tiles;
    if (arguments.isSet(u"threads"_s))
        options.threads = arguments.value(u"threads"_s).toInt();
    if (arguments.isSet(u"memory"_s))
        options.memoryBytes = arguments.value(u"memory"_s).toLongLong() << 20;
    return options;
}

int evolve(const Arguments &arguments)
{
    const QString command = u"evolve"_s;
    if (!arguments.isSet(u"generations"_s))
        return usageError(command, Tr::tr("a number of generations is needed: -g N"));
    const Result<qint64> generations = generationCount(arguments.value(u"generations"_s));
    if (!generations)
        return usageError(command, generations.error().message);
    Result<Output> output = Output::of(arguments, lifeKind().formats.first().name);
    if (!output)
        return usageError(command, output.error().message);
    const bool printsJson = arguments.isSet(u"json"_s);
    const bool writesPattern = arguments.isSet(u"output"_s) || arguments.isSet(u"to"_s) || !printsJson;
    if (printsJson && writesPattern && output->isStandardOutput())
        return usageError(command, Tr::tr("--json needs standard output for itself, so write the pattern to a file"));

    const QString input = arguments.inputs().first();
    const Options options = arguments.options();
    Result<Reading> reading = readInput(input, options);
    if (!reading)
        return reportError(input, reading.error());
    const auto *start = dynamic_cast<const LifeContent *>(reading->content.get());
    if (!start)
        return reportError(input, {Tr::tr("this is %1, not a Life pattern").arg(reading->content->kind().title)});

    const Result<life::Pattern> result = life::evolve(start->pattern(), *generations, engineOptionsOf(arguments));
    if (!result)
        return reportError(input, result.error());
    reading->content = std::make_shared<LifeContent>(*result);
    const int status = writesPattern ? output->write(input, *reading, options) : Done;
    return status == Done && printsJson ? printFacts(input, *reading, options, true) : status;
}

} // namespace

QList<Option> engineOptions()
{
    const QString engines = u"auto|dense|tiles"_s;
    return {{u"engine"_s, engines, Tr::tr("Life: the engine; all give the same cells"), engines},
            {u"threads"_s, u"N"_s, Tr::tr("Life: the threads to use; by default, one a core"), u"[1-9]\\d{0,2}"_s},
            {u"memory"_s, u"MB"_s, Tr::tr("Life: the engine's memory; by default, half of all"), u"[1-9]\\d{0,8}"_s}};
}

Command evolveCommand()
{
    const QList<Option> own{
        {u"generations"_s, u"N"_s, Tr::tr("how many, as 1000, 10^12 or 2^40"), u"\\d+(\\^\\d{1,4})?"_s, {}, u"g"_s},
        {u"json"_s, {}, Tr::tr("print what info would say of the result")}};
    return {.name = u"evolve"_s,
            .operands = u"INPUT -g N [-o OUTPUT]"_s,
            .summary = Tr::tr("Run Life for exactly N more generations."),
            .example = u"stonecell evolve sample:glider-gun -g 120 -o gun.svg"_s,
            .fewestInputs = 1,
            .mostInputs = 1,
            .options = own + engineOptions() + outputOptions() + inputOptions(&lifeKind()),
            .run = evolve};
}

} // namespace stonecell::cli
