#include "core/markup/CodeBlocks.h"

#include "core/base/Lines.h"

#include <QRegularExpression>

namespace stonecell {
namespace {

/// Offsets are those of the bytes, so it searches them as Latin-1. A fence is closed by the same fence again.
const QRegularExpression &blockPattern()
{
    static const QRegularExpression pattern(
        uR"((*ANYCRLF)(?m)^(?:[ \t>]|\xc2\xa0|[-+*] |\d{1,9}[.)] )*+(?<fence>`{3,}+|~{3,}+)(?<info>[^`\r\n]*+)$)"
        uR"(|\[(?i:code)(?:=[^\]\r\n]{0,40})?\]|^ {0,3}\K<!(?=--))"_s);
    return pattern;
}

} // namespace

Location Passage::placeOf(Location own) const
{
    if (own.line > 1)
        return {start.line + own.line - 1, own.column};
    return {start.line, start.column + std::max(0, own.column - 1)};
}

QList<Passage> passagesOf(QByteArrayView utf8)
{
    const auto has = [utf8](QByteArrayView mark) { return utf8.contains(mark.front()) && utf8.contains(mark); };
    if (!has("```") && !has("~~~") && !(utf8.contains('[') && (has("[code") || has("[CODE") || has("[Code"))))
        return {{utf8, {1, 1}}};

    const QString text = QString::fromLatin1(utf8);
    Locator locator(text);
    QList<Passage> passages;
    qsizetype done = 0;
    const qsizetype lastCommentEnd = text.lastIndexOf(u"-->");
    QRegularExpressionMatchIterator openings = blockPattern().globalMatch(text);
    while (openings.hasNext()) {
        const QRegularExpressionMatch opening = openings.next();
        if (opening.capturedStart() < done)
            continue;
        const bool isComment = opening.capturedView() == u"<!";
        if (isComment && opening.capturedEnd() > lastCommentEnd)
            continue;
        const QString closing = opening.hasCaptured(u"fence") ? opening.captured(u"fence")
                                : isComment                   ? u"-->"_s
                                                              : u"[/code]"_s;
        const qsizetype start = opening.capturedEnd();
        const qsizetype found = text.indexOf(closing, start, Qt::CaseInsensitive);
        const qsizetype end = found < 0 ? text.size() : found;
        passages.append({utf8.sliced(done, opening.capturedStart() - done), locator.at(done)});
        passages.append({utf8.sliced(start, end - start), locator.at(start), true,
                         QString::fromUtf8(opening.capturedView(u"info").toLatin1()), isComment});
        done = found < 0 ? end : end + closing.size();
    }
    passages.append({utf8.sliced(done), locator.at(done)});
    return passages;
}

FenceInfo FenceInfo::of(const QString &info, bool (*isTag)(const QString &))
{
    static const QRegularExpression form(uR"((?s)\A\s*+(?|([\w-]*+)\s*+\{(.*)\}|([^\s,:]*+)(?::\S*+)?(.*))\s*+\z)"_s);
    static const QRegularExpression classOrId(
        uR"re((?:"[^"]*"|'[^']*'|“[^”]*”)(*SKIP)(*F)|(?<![^\s,])(?:[.#]|\A)([\w-]++)(?![^\s,]))re"_s);
    const QRegularExpressionMatch match = form.match(info);
    FenceInfo fence{match.captured(1).toLower(), match.captured(2).trimmed()};
    if (!fence.tag.isEmpty())
        return fence;
    for (const QRegularExpressionMatch &name : classOrId.globalMatch(fence.options)) {
        if (!name.capturedView().startsWith(u'#') && !isTag(fence.tag))
            fence.tag = name.captured(1).toLower();
    }
    fence.options = fence.options.remove(classOrId).trimmed();
    return fence;
}

QByteArray withoutTrimmings(QByteArray utf8)
{
    if (utf8.endsWith('\x1a'))
        utf8.back() = ' ';
    const QByteArray opening = utf8.left(1024);
    const LineReader first = LineReader(opening).skipBlanks();
    if (first.line().compare("Code: Select all", Qt::CaseInsensitive) == 0) {
        std::fill_n(utf8.begin() + first.offset(), first.line().size(), ' ');
    } else if (first.line().startsWith('>')) {
        bool isInMargin = true;
        for (char &byte : utf8) {
            byte = isInMargin && byte == '>' ? ' ' : byte;
            isInMargin = byte == '\n' || byte == '\r' || (isInMargin && byte == ' ');
        }
    }
    return utf8;
}

} // namespace stonecell
