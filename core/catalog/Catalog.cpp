#include "core/catalog/Catalog.h"

#include "core/backgammon/publish/BackgammonContent.h"
#include "core/go/publish/GoContent.h"
#include "core/io/Files.h"
#include "core/life/publish/LifeContent.h"

namespace stonecell {

const QList<const BoardKind *> &boardKinds()
{
    static const QList<const BoardKind *> kinds{&goKind(), &lifeKind(), &backgammonKind()};
    return kinds;
}

bool isBoardTag(const QString &tag)
{
    return std::ranges::any_of(boardKinds(), [&tag](const BoardKind *kind) { return kind->fenceTags.contains(tag); });
}

const QList<Sample> &postSamples()
{
    static const QList<Sample> samples{{u"lesson"_s, Tr::tr("A lesson on three boards"), u":/samples/lesson.md"_s}};
    return samples;
}

const Sample *findSample(const QString &name)
{
    for (const BoardKind *kind : boardKinds()) {
        if (const auto sample = std::ranges::find(kind->samples, name, &Sample::name); sample != kind->samples.end())
            return &*sample;
    }
    const auto post = std::ranges::find(postSamples(), name, &Sample::name);
    return post == postSamples().end() ? nullptr : &*post;
}

Result<QByteArray> readSource(const QString &pathOrSample)
{
    const QString name = sampleName(pathOrSample);
    if (name.isEmpty())
        return readFile(pathOrSample);
    if (const Sample *sample = findSample(name))
        return readFile(sample->path);
    return failure(Tr::tr("there is no such sample; \"stonecell samples\" lists them"));
}

QString sampleName(const QString &source)
{
    constexpr QStringView prefix = u"sample:";
    return source.startsWith(prefix) ? source.sliced(prefix.size()) : QString();
}

QStringList readableExtensions(const BoardKind &kind)
{
    QStringList extensions;
    for (const Format &format : kind.formats)
        extensions += format.read ? format.extensions : QStringList();
    return extensions;
}

} // namespace stonecell
