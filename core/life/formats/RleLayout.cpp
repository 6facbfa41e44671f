#include "core/life/formats/RleLayout.h"

#include "core/base/Lines.h"
#include "core/life/formats/Formats.h"

#include <QRegularExpression>

// The runs of a large pattern are passed over by searching for "=" and "!", and never line by line.

namespace stonecell::life {
namespace {

constexpr qsizetype longestHeader = 4096;

QByteArrayView unquoted(QByteArrayView line)
{
    return line.sliced(quoteMargin(line));
}

QByteArrayView startOf(QByteArrayView line)
{
    return line.first(std::min(line.size(), longestHeader));
}

/// The whole line in which the offset lies, but nothing before `from`.
QByteArrayView lineAround(QByteArrayView text, qsizetype from, qsizetype offset)
{
    const auto isBreak = [](char byte) { return byte == '\n' || byte == '\r'; };
    while (offset > from && !isBreak(text[offset - 1]))
        --offset;
    return {text.begin() + offset, std::find_if(text.begin() + offset, text.end(), isBreak)};
}

bool startsLikeRuns(QByteArrayView line)
{
    const QByteArrayView start = startOf(line);
    const QByteArrayView runs = start.first(start.contains('!') ? start.indexOf('!') : start.size());
    const auto isAmong = [](QByteArrayView set) { return [set](char byte) { return set.contains(byte); }; };
    return std::ranges::all_of(runs, isAmong("bo$0123456789 ")) && std::ranges::any_of(runs, isAmong("bo"))
           && std::ranges::any_of(start, isAmong("$!0123456789"));
}

/// Whether the first line that is no comment could follow a header, with whichever letters for its cells.
bool hasBodyFirst(QByteArrayView text)
{
    static const QRegularExpression body(uR"(^(?:[\dA-Za-z.$]*+(?:!|$)|[\dbo$ ]++(?:!|$)|[\dA-Za-z.]*+\$))"_s);
    for (LineReader lines(text); lines.next();) {
        if (const QByteArrayView line = unquoted(lines.line()); !line.isEmpty() && !line.startsWith('#'))
            return body.match(QString::fromLatin1(startOf(line))).hasMatch();
    }
    return false;
}

/// The offset after the "!" that closes runs.
std::optional<qsizetype> endOfRuns(QByteArrayView text, qsizetype from)
{
    for (qsizetype mark = text.indexOf('!', from); mark >= 0;) {
        const QByteArrayView before = lineAround(text.first(mark), from, mark);
        if (!before.contains('#'))
            return mark + 1;
        mark = text.indexOf('!', lineAround(text, mark, mark).end() - text.begin());
    }
    return std::nullopt;
}

/// Where the text of a second pattern starts, with its comments.
std::optional<qsizetype> secondPiece(QByteArrayView text)
{
    const RlePreamble preamble = rlePreambleOf(text);
    if (!preamble.leadsToPattern)
        return std::nullopt;
    const bool hasHeader = startsLikeRleHeader(text.sliced(preamble.end));
    const qsizetype from = hasHeader ? text.indexOf('=', preamble.end) + 1 : preamble.end;
    if (const std::optional<qsizetype> end = hasHeader ? std::nullopt : endOfRuns(text, from)) {
        // Without headers, more runs on a line of their own are no leftovers.
        const LineReader next = LineReader(text.sliced(*end)).skipBlanks();
        if (next.number() > 1 && startsLikeRuns(next.line()))
            return *end + next.offset();
    }
    const std::optional<qsizetype> header = nextRleHeader(text, from);
    if (!header)
        return std::nullopt;
    const qsizetype end = endOfRuns(text.first(*header), from).value_or(from);
    for (LineReader lines(text.first(*header).sliced(end)); lines.next();) {
        const QByteArrayView line = unquoted(lines.line());
        const bool isMoreOfFirst = end == from ? !line.startsWith('#') : line.isEmpty() || startsLikeRuns(line);
        if (lines.number() > 1 && !isMoreOfFirst)
            return end + lines.offset();
    }
    return header;
}

/// Whether the text ends within a value of another notation, such as "C[".
bool endsInValue(QByteArrayView text)
{
    bool isOpen = false;
    for (qsizetype at = 1; at < text.size(); ++at) {
        const char before = text[at - 1];
        if (text[at] == '[' && before >= 'A' && before <= 'Z')
            isOpen = true;
        else if (text[at] == ']' && before != '\\')
            isOpen = false;
    }
    return isOpen;
}

} // namespace

qsizetype quoteMargin(QByteArrayView line)
{
    qsizetype length = 0;
    while (const qsizetype step = line.sliced(length).startsWith('>') ? 1 : leadingSpace(line.sliced(length)))
        length += step;
    return length;
}

bool startsLikeRleHeader(QByteArrayView line)
{
    if (!line.startsWith('x') && !line.startsWith('X'))
        return false;
    line = line.sliced(1);
    while (const qsizetype space = leadingSpace(line))
        line = line.sliced(space);
    return line.startsWith('=');
}

std::optional<qsizetype> nextRleHeader(QByteArrayView utf8, qsizetype from)
{
    static const QRegularExpression header(
        uR"((*UCP)x\s*=\s*-?\d+[\s,]*y\s*=\s*-?\d+(?:[\s,]*[hv]\s*=\s*-?\d+)*[\s,]*(?:rules?\s*=.*|(\d*[bo$][\dbo$\s]*+!.*))?$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression runsOnLine(uR"(\s\d*[bo$][\dbo$\s]*+!)"_s);
    for (qsizetype sign = utf8.indexOf('=', from); sign >= 0; sign = utf8.indexOf('=', from)) {
        const QByteArrayView whole = lineAround(utf8, from, sign);
        const QByteArrayView line = unquoted(whole);
        const bool isComment = line.startsWith('#') || line.startsWith('!');
        from = whole.end() - utf8.begin();
        if (isComment)
            continue;
        const QString text = QString::fromUtf8(startOf(line));
        const QRegularExpressionMatch match = header.match(text);
        if (!match.hasMatch() || (!match.captured().contains(runsOnLine) && !hasBodyFirst(utf8.sliced(from))))
            continue;
        // The text may be in any encoding, so its characters are not counted, but its letters "x".
        qsizetype earlier = text.first(match.capturedStart()).count(u'x', Qt::CaseInsensitive);
        return std::ranges::find_if(line,
                                    [&earlier](char byte) { return (byte == 'x' || byte == 'X') && earlier-- == 0; })
               - utf8.begin();
    }
    return std::nullopt;
}

RlePreamble rlePreambleOf(QByteArrayView utf8)
{
    RlePreamble preamble{.end = utf8.size()};
    for (LineReader lines(utf8); lines.next();) {
        const QByteArrayView line = lines.line();
        if (line.isEmpty() || line.startsWith('#'))
            continue;
        preamble.end = lines.offset();
        preamble.leadsToPattern = startsLikeRleHeader(line) || startsLikeRuns(line);
        // Among other text, only a header tells surely where a pattern starts.
        if (const std::optional<qsizetype> header = preamble.leadsToPattern ? std::nullopt : nextRleHeader(utf8, 0)) {
            preamble.end = *header;
            preamble.leadsToPattern = true;
        }
        break;
    }

    bool mayBeWrapped = false;
    for (LineReader lines(utf8.first(preamble.end)); lines.next();) {
        const QByteArrayView line = unquoted(lines.line());
        const Location location{lines.number(), 1};
        if (line.startsWith('#')) {
            preamble.comments.append({line.toByteArray(), location});
            mayBeWrapped = line.size() > 2 && QByteArrayView("CcDNO").contains(line[1]) && line[2] == ' ';
        } else if (line.isEmpty()) {
            mayBeWrapped = false;
        } else if (mayBeWrapped) {
            preamble.comments.append({"#C " + line.toByteArray(), location});
        } else {
            preamble.hasProse = true;
        }
    }
    return preamble;
}

bool looksLikeRle(QByteArrayView utf8)
{
    const RlePreamble preamble = rlePreambleOf(utf8);
    const auto namesOtherFormat = [](const std::pair<QByteArray, Location> &comment) {
        return (comment.first.startsWith("#Life") && comment.first.contains("1.0"))
               || comment.first.startsWith("#MCell");
    };
    if (!startsLikeRleHeader(utf8.sliced(preamble.end)) && std::ranges::any_of(preamble.comments, namesOtherFormat))
        return false;
    if (preamble.hasProse)
        return !endsInValue(utf8.first(preamble.end));
    return preamble.leadsToPattern || (preamble.end == utf8.size() && !preamble.comments.isEmpty());
}

QList<QByteArrayView> splitRles(QByteArrayView utf8)
{
    QList<QByteArrayView> pieces;
    while (const std::optional<qsizetype> second = secondPiece(utf8)) {
        pieces.append(utf8.first(*second));
        utf8 = utf8.sliced(*second);
    }
    pieces.append(utf8);
    return pieces;
}

bool hasProseAround(QByteArrayView utf8)
{
    return rlePreambleOf(utf8).hasProse;
}

} // namespace stonecell::life
