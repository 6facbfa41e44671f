#include "core/go/formats/SgfRoots.h"

#include "core/go/formats/Sgf.h"

namespace stonecell::go {
namespace {

template<typename Text>
qsizetype findTreeIn(Text text, qsizetype from)
{
    for (qsizetype at = from; at < text.size(); ++at) {
        if (unitAt(text, at) != u'(')
            continue;
        qsizetype next = afterSpace(text, at + 1);
        const bool hasNode = unitAt(text, next) == u';';
        while (unitAt(text, next) == u';')
            next = afterSpace(text, next + 1);
        const qsizetype length = idLength(text, next);
        if (hasNode ? length > 0 || unitAt(text, next) == u'(' : length == 2 && isUpper(unitAt(text, next + 1)))
            return at;
        if (hasNode && unitAt(text, next) == u')' && afterSpace(text, from) == at)
            return at;
    }
    return -1;
}

} // namespace

qsizetype findTree(QStringView text, qsizetype from)
{
    return findTreeIn(text, from);
}

const QRegularExpression &rootPattern()
{
    static const QString beforeNextTree = uR"((?:[^(]*+\((?!\s*+;))*?[^(]*?(?<![A-Za-z]))"_s;
    static const QRegularExpression pattern(
        uR"((?:\xef\xbb\xbf)?\(\s*+;(?=%1(?:FF|GM|SZ|CA)\s*+\[[^\]\\]{1,40}\])(?=%1CA\s*+\[\s*+([^\]\\]{1,40})\]|))"_s
            .arg(beforeNextTree));
    return pattern;
}

qsizetype sgfStart(QByteArrayView text)
{
    return findTreeIn(text, 0);
}

QList<DeclaredEncoding> declaredSgfEncodings(QByteArrayView text)
{
    QList<DeclaredEncoding> runs;
    for (const QRegularExpressionMatch &root : rootPattern().globalMatch(QString::fromLatin1(text))) {
        if (runs.isEmpty() || runs.last().name != root.capturedView(1))
            runs.append({root.captured(1), root.capturedStart()});
    }
    return runs;
}

} // namespace stonecell::go
