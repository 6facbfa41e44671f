#include "core/catalog/Catalog.h"

#include "core/catalog/BackgammonContent.h"
#include "core/catalog/GoContent.h"
#include "core/catalog/LifeContent.h"
#include "core/text/Decoding.h"
#include "core/text/Files.h"
#include "core/text/Gzip.h"
#include "core/text/Lines.h"

#include <QRegularExpression>

namespace stonecell {
namespace {

QList<const Format *> readableFormats()
{
    QList<const Format *> formats;
    for (const BoardKind *kind : boardKinds()) {
        for (const Format &format : kind->formats) {
            if (format.read)
                formats.append(&format);
        }
    }
    return formats;
}

QString readableNames()
{
    QStringList names;
    for (const Format *format : readableFormats())
        names.append(format->name);
    return names.join(u", ");
}

Result<const Format *> formatNamed(const QString &name)
{
    for (const Format *format : readableFormats()) {
        if (format->name == name)
            return format;
    }
    return failure(Tr::tr("%1 is not a format that Stonecell reads: those are %2").arg(quoted(name), readableNames()));
}

Result<const Format *> formatOf(const QByteArray &bytes)
{
    const QByteArray text = withoutCodeTags(asciiCompatible(bytes));
    if (QByteArrayView(text).trimmed().isEmpty())
        return failure(Tr::tr("the input is empty"), {1, 1});

    // A format that is known by its first lines goes before one that may lie anywhere in a page, and may be quoted.
    QList<const Format *> formats = readableFormats();
    std::ranges::stable_partition(formats, [](const Format *format) { return !format->isEmbeddable; });
    for (const Format *format : std::as_const(formats)) {
        if (format->recognises(text))
            return format;
    }
    LineReader lines(text);
    lines.skipBlanks();
    const QString start = QString::fromUtf8(lines.line().first(std::min<qsizetype>(lines.line().size(), 200)));
    return failure(Tr::tr("this is in none of the formats that Stonecell reads (%1): it starts with %2")
                       .arg(readableNames(), quoted(start)),
                   {lines.number(), 1});
}

} // namespace

const QList<const BoardKind *> &boardKinds()
{
    static const QList<const BoardKind *> kinds{&goKind(), &lifeKind(), &backgammonKind()};
    return kinds;
}

const Format *findFormat(const BoardKind &kind, const QString &name)
{
    const auto format = std::ranges::find(kind.formats, name, &Format::name);
    return format == kind.formats.end() ? nullptr : &*format;
}

Result<void> checkBoardOptions(const BoardKind &kind, const Options &options, Warnings &warnings)
{
    for (const auto &[name, value] : options.board.asKeyValueRange()) {
        const auto option = std::ranges::find(kind.options, name, &BoardOption::name);
        if (option == kind.options.end())
            warnings.add(Tr::tr("--%1 means nothing for %2, and is ignored").arg(name, kind.title));
        else if (!QRegularExpression(QRegularExpression::anchoredPattern(option->syntax)).match(value).hasMatch())
            return failure(Tr::tr("%1 is not of the form %2").arg(quoted(value), option->valueName));
    }
    return {};
}

Result<Reading> readContent(const QByteArray &bytes, const Options &options, Warnings &warnings)
{
    const Result<QByteArray> plain = unpacked(bytes);
    if (!plain)
        return failure(plain);
    const Result<const Format *> format = options.format.isEmpty() ? formatOf(*plain) : formatNamed(options.format);
    if (!format)
        return failure(format);
    Result<Reading> reading = (*format)->read(*plain, options, warnings);
    if (reading && reading->format.isEmpty())
        reading->format = (*format)->name;
    if (reading)
        reading->hasWarnings = !warnings.isEmpty();
    return reading;
}

Result<QByteArray> readSource(const QString &pathOrSample)
{
    const QString name = sampleName(pathOrSample);
    if (name.isEmpty())
        return readFile(pathOrSample);
    for (const BoardKind *kind : boardKinds()) {
        for (const Sample &sample : kind->samples) {
            if (sample.name == name)
                return readFile(sample.path);
        }
    }
    return failure(Tr::tr("there is no such sample; \"stonecell samples\" lists them"));
}

QString sampleName(const QString &source)
{
    constexpr QStringView prefix = u"sample:";
    return source.startsWith(prefix) ? source.sliced(prefix.size()) : QString();
}

} // namespace stonecell
