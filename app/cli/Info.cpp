#include "app/cli/Commands.h"
#include "app/cli/Console.h"
#include "core/base/Lists.h"
#include "core/catalog/Catalog.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace stonecell::cli {
namespace {

QString plainText(const QJsonValue &value)
{
    QStringList parts;
    if (value.isArray()) {
        parts = mapped(value.toArray(), plainText);
        return parts.isEmpty() ? QString() : u"(%1)"_s.arg(parts.join(u"; "));
    }
    if (!value.isObject())
        return value.toVariant().toString().simplified();
    const QJsonObject object = value.toObject();
    for (const QString &key : object.keys()) {
        if (const QString text = plainText(object[key]); !text.isEmpty())
            parts.append(key + (key.front().isDigit() ? u": "_s : u" "_s) + text);
    }
    return parts.join(u", ");
}

/// A row for each fact that is not empty. Of a list of diagrams, the words say enough.
QList<QStringList> factRows(const QJsonObject &facts)
{
    QStringList keys{u"kind"_s, u"format"_s, u"encoding"_s, u"name"_s, u"players"_s};
    const QStringList last{u"comments"_s, u"description"_s, u"diagrams"_s};
    for (const QString &key : facts.keys()) {
        if (!keys.contains(key) && !last.contains(key))
            keys.append(key);
    }
    QList<QStringList> rows;
    for (const QString &key : keys + last) {
        QString heading = key + u':';
        for (const QJsonValue item : facts[key].isArray() ? facts[key].toArray() : QJsonArray{facts[key]}) {
            const bool isDiagram = item.toObject().contains(u"description");
            const QStringList lines = isDiagram
                                          ? QStringList{plainText(item[u"caption"]), plainText(item[u"description"]),
                                                        item[u"notes"].toVariant().toStringList().join(u"; ")}
                                          : QStringList{plainText(item)};
            for (const QString &line : lines) {
                if (!line.isEmpty())
                    rows.append({std::exchange(heading, {}), line});
            }
        }
    }
    return rows;
}

int info(const Arguments &arguments, const Painter *)
{
    const QString input = arguments.inputs.first();
    const Result<Reading> reading = readInput(input, arguments.options());
    if (!reading)
        return reportError(input, reading.error());
    const BoardKind &kind = reading->content->kind();
    const Result<Options> options =
        parseOptions(arguments.options(), kind, kind.factAbilities, Tr::tr("the facts of %1").arg(kind.title));
    return options ? printFacts(input, *reading, *options, arguments.isSet(u"json"_s))
                   : reportError(input, options.error());
}

} // namespace

int printFacts(const QString &input, const Reading &reading, const Options &options, bool asJson)
{
    Result<QJsonObject> facts = reading.content->facts(options);
    if (!facts)
        return reportError(input, facts.error());
    facts->insert(u"kind", reading.content->kind().name);
    facts->insert(u"count", reading.count);
    facts->insert(u"format", reading.format);
    facts->insert(u"encoding", reading.encoding);
    return print(asJson ? QJsonDocument(*facts).toJson(QJsonDocument::Compact) + '\n'
                        : table(factRows(*facts)).toUtf8());
}

Command infoCommand()
{
    return {.name = u"info"_s,
            .operands = u"INPUT [--json]"_s,
            .summary = Tr::tr("Say what a file holds."),
            .example = u"stonecell info sample:joseki --at end --json"_s,
            .mostInputs = 1,
            .options = QList{Option{u"json"_s, {}, Tr::tr("print JSON")}} + inputOptions(boardKinds()),
            .run = info};
}

} // namespace stonecell::cli
