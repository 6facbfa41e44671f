#include "core/go/Values.h"

#include "core/base/Lists.h"
#include "core/base/Strings.h"

namespace stonecell::go {
namespace {

constexpr QStringView axisLetters = u"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

bool isBreak(QChar character)
{
    return character == u'\n' || character == u'\r';
}

int axisIndex(QChar letter)
{
    const char16_t code = letter.unicode();
    if (code >= u'a' && code <= u'z')
        return code - u'a';
    return code >= u'A' && code <= u'Z' ? code - u'A' + 26 : -1;
}

void appendPoints(QList<QPoint> &points, QRect range)
{
    for (int y = range.top(); y <= range.bottom(); ++y) {
        for (int x = range.left(); x <= range.right(); ++x)
            points.append({x, y});
    }
}

} // namespace

QString readText(QStringView value)
{
    QString text;
    text.reserve(value.size());
    for (qsizetype i = 0; i < value.size(); ++i) {
        const bool isEscaped = value[i] == u'\\' && i + 1 < value.size();
        i += isEscaped;
        if (!isBreak(value[i])) {
            text += value[i].isSpace() && value[i].unicode() < 0x80 ? u' ' : value[i];
            continue;
        }
        if (i + 1 < value.size() && isBreak(value[i + 1]) && value[i + 1] != value[i])
            ++i;
        if (!isEscaped)
            text += u'\n';
    }
    return text;
}

QString readSimpleText(QStringView value)
{
    return readText(value).replace(u'\n', u' ');
}

QString writeText(const QString &text)
{
    return QString(text).replace(u'\\', u"\\\\"_s).replace(u']', u"\\]"_s);
}

std::pair<QStringView, QStringView> splitValue(QStringView value)
{
    for (qsizetype i = 0; i < value.size(); i += value[i] == u'\\' ? 2 : 1) {
        if (value[i] == u':')
            return {value.first(i), value.sliced(i + 1)};
    }
    return {value, {}};
}

QString composeValue(const QString &first, const QString &text)
{
    return first + u':' + writeText(text).replace(u':', u"\\:"_s);
}

std::optional<QPoint> readPoint(QStringView value)
{
    QString joined;
    if (value.size() > 2) { // Mail programs wrap lines anywhere.
        joined = readText(value).simplified().remove(u' ');
        value = joined;
    }
    if (value.size() != 2 || axisIndex(value[0]) < 0 || axisIndex(value[1]) < 0)
        return std::nullopt;
    return QPoint(axisIndex(value[0]), axisIndex(value[1]));
}

QString writePoint(QPoint point)
{
    return QString(axisLetters[point.x()]) + axisLetters[point.y()];
}

std::optional<QRect> readRange(QStringView value)
{
    const auto [first, second] = splitValue(value);
    const std::optional<QPoint> from = readPoint(first);
    const std::optional<QPoint> to = second.isNull() ? from : readPoint(second);
    return from && to ? std::optional(QRect::span(*from, *to)) : std::nullopt;
}

QString writeRange(QRect range)
{
    const QString first = writePoint(range.topLeft());
    return range.size() == QSize(1, 1) ? first : first + u':' + writePoint(range.bottomRight());
}

QList<QPoint> pointsOf(QRect range)
{
    QList<QPoint> points;
    appendPoints(points, range);
    return points;
}

QList<QPoint> readPoints(const QStringList &values, QRect board)
{
    QList<QPoint> points;
    for (const QString &value : values)
        appendPoints(points, readRange(value).value_or(QRect()) & board);
    return points;
}

QStringList writePoints(const QList<QPoint> &points)
{
    return mapped(points, writePoint);
}

QStringList withoutPoint(const QStringList &values, QPoint point)
{
    QStringList result;
    for (const QString &value : values) {
        const QRect range = readRange(value).value_or(QRect());
        if (!range.contains(point)) {
            result.append(value);
            continue;
        }
        QList<QPoint> points = pointsOf(range);
        points.removeOne(point);
        result += writePoints(points);
    }
    return result;
}

} // namespace stonecell::go
