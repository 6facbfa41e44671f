#include "core/catalog/Catalog.h"

#include "core/catalog/BackgammonContent.h"
#include "core/catalog/GoContent.h"
#include "core/catalog/LifeContent.h"
#include "core/style/Theme.h"
#include "core/text/Files.h"

#include <QRegularExpression>

namespace stonecell {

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

bool isBoardTag(const QString &tag)
{
    return std::ranges::any_of(boardKinds(), [&tag](const BoardKind *kind) { return kind->fenceTags.contains(tag); });
}

bool BoardOption::accepts(const QString &value) const
{
    return QRegularExpression(QRegularExpression::anchoredPattern(syntax)).match(value).hasMatch();
}

Result<void> checkBoardOptions(const BoardKind &kind, const Options &options)
{
    for (const BoardOption &option : kind.options) {
        if (const auto value = options.board.find(option.name); value != options.board.end() && !option.accepts(*value))
            return failure(Tr::tr("%1 is not of the form %2").arg(quoted(*value), option.valueName));
    }
    return kind.checkTogether ? kind.checkTogether(options) : Result<void>();
}

Result<QString> themeToStore(const Options &options, const QString &own)
{
    if (options.theme.isEmpty())
        return own;
    if (themeNames().contains(options.theme))
        return options.theme;
    return failure(
        Tr::tr("a document can remember only an installed theme, and %1 is none; \"stonecell themes\" lists them")
            .arg(quoted(options.theme)));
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
