#include "app/cli/Commands.h"
#include "app/cli/Console.h"
#include "app/publish/PostContent.h"
#include "core/catalog/Catalog.h"
#include "core/style/Theme.h"

namespace stonecell::cli {
namespace {

int listFormats(const Arguments &, const Painter *)
{
    QList<QStringList> rows{
        {Tr::tr("NAME"), Tr::tr("BOARD"), Tr::tr("USE"), Tr::tr("EXTENSIONS"), Tr::tr("DESCRIPTION")}};
    for (const Format &format : commonFormats()) {
        const QString use = format.medium == Format::Medium::Post ? Tr::tr("read, write") : Tr::tr("write");
        rows.append({format.name, Tr::tr("any"), use, format.extensions.join(u' '), format.title});
    }
    for (const BoardKind *kind : boardKinds()) {
        for (const Format &format : kind->formats) {
            const QString only = format.read ? Tr::tr("read") : Tr::tr("write");
            rows.append({format.name, kind->name, format.read && format.write ? Tr::tr("read, write") : only,
                         format.extensions.join(u' '), format.title});
        }
    }
    return print(table(rows).toUtf8());
}

int listThemes(const Arguments &, const Painter *)
{
    QList<QStringList> rows{{Tr::tr("NAME"), Tr::tr("FILE"), Tr::tr("DESCRIPTION")}};
    for (const QString &name : themeNames()) {
        const QString path = themePath(name);
        rows.append({name, isBuiltIn(path) ? Tr::tr("built in") : path, themeSummary(name)});
    }
    return print(table(rows).toUtf8());
}

int listSamples(const Arguments &, const Painter *)
{
    QList<QStringList> rows{{Tr::tr("NAME"), Tr::tr("BOARD"), Tr::tr("DESCRIPTION")}};
    for (const BoardKind *kind : boardKinds() + QList{&postKind()}) {
        for (const Sample &sample : kind->samples)
            rows.append({sample.name, kind->name, sample.title});
    }
    return print(table(rows).toUtf8());
}

} // namespace

QList<Command> listCommands()
{
    const auto list = [](const QString &name, const QString &summary, int (*run)(const Arguments &, const Painter *)) {
        return Command{.name = name, .summary = summary, .example = u"stonecell "_s + name, .run = run};
    };
    return {list(u"formats"_s, Tr::tr("List the formats, by the names that --from and --to take."), listFormats),
            list(u"themes"_s, Tr::tr("List the built-in themes and your own, by the names that --theme takes."),
                 listThemes),
            list(u"samples"_s, Tr::tr("List the built-in samples, to use as sample:NAME."), listSamples)};
}

} // namespace stonecell::cli
