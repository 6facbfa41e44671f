#include "core/style/Vocabulary.h"

#include "core/io/Files.h"

#include <QDir>
#include <QMap>

#include <numeric>

namespace stonecell {
namespace {

using Attributes = QMap<QString, QStringList>; ///< with no values if it can have any

const QMap<QString, Attributes> &elements()
{
    static const QMap<QString, Attributes> table = [] {
        QMap<QString, Attributes> all;
        for (const QFileInfo &file : QDir(u":/elements"_s).entryInfoList(QDir::Files)) {
            for (const QString &line :
                 QString::fromUtf8(readFile(file.filePath()).value()).split(u'\n', Qt::SkipEmptyParts)) {
                QStringList words = line.simplified().split(u' ');
                Attributes &attributes = all[words.takeFirst()];
                for (const QString &word : std::as_const(words))
                    attributes[word.section(u'=', 0, 0)] += word.section(u'=', 1).split(u'|', Qt::SkipEmptyParts);
            }
        }
        return all;
    }();
    return table;
}

qsizetype editDistance(QStringView one, QStringView other)
{
    std::vector<qsizetype> row(other.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : one) {
        qsizetype diagonal = row[0]++;
        for (qsizetype i = 1; i <= other.size(); ++i) {
            const qsizetype replacing = diagonal + (letter != other[i - 1]);
            diagonal = std::exchange(row[i], std::min({replacing, row[i] + 1, row[i - 1] + 1}));
        }
    }
    return row.back();
}

QString doubtAbout(const Compound &compound)
{
    const auto element = elements().find(compound.type);
    if (element == elements().end())
        return withNearest(Tr::tr("no board has an element named %1").arg(quoted(compound.type)), compound.type,
                           elements().keys());
    for (const Condition &condition : compound.conditions) {
        if (condition.test == Condition::Test::TextEquals)
            continue;
        if (!element->contains(condition.attribute) && condition.property.isEmpty())
            return Tr::tr("%1 has no attribute %2").arg(compound.type, quoted(condition.attribute));
        const QStringList values = element->value(condition.attribute);
        if (condition.test != Condition::Test::HasAttribute && !values.isEmpty() && !values.contains(condition.value))
            return Tr::tr("%1 is one of %2, and never %3")
                .arg(condition.attribute, values.join(u", "), quoted(condition.value));
    }
    return {};
}

} // namespace

QString doubtAbout(const QList<Selector> &selectors)
{
    for (const Selector &selector : selectors) {
        for (const Compound &compound : selector) {
            if (QString doubt = compound.type.isEmpty() ? QString() : doubtAbout(compound); !doubt.isEmpty())
                return doubt;
        }
    }
    return {};
}

QString withNearest(const QString &message, const QString &word, const QStringList &known)
{
    constexpr qsizetype longestCompared = 40;
    const QString wanted = word.left(longestCompared).toLower();
    const auto distance = [&wanted](const QString &other) { return editDistance(wanted, other.toLower()); };
    const QString nearest = std::ranges::min(known, {}, distance);
    return 2 * distance(nearest) <= std::max(wanted.size(), nearest.size())
               ? Tr::tr("%1; the nearest is %2").arg(message, quoted(nearest))
               : message;
}

} // namespace stonecell
