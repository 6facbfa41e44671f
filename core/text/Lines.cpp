#include "core/text/Lines.h"

#include <algorithm>
#include <array>

namespace stonecell {
namespace {

constexpr std::array<QByteArrayView, 5> spaces{" ", "\t", "\u00a0", "\u200b", "\ufeff"};

bool isVisibleAscii(char byte)
{
    return byte > ' ' && byte <= '~';
}

QByteArrayView trimmed(QByteArrayView line)
{
    while (const qsizetype length = leadingSpace(line))
        line = line.sliced(length);
    while (!line.isEmpty() && !isVisibleAscii(line.back())) {
        const auto space = std::ranges::find_if(spaces, [line](QByteArrayView one) { return line.endsWith(one); });
        if (space == spaces.end())
            break;
        line.chop(space->size());
    }
    return line;
}

void blank(QByteArray &text, qsizetype from, qsizetype to)
{
    std::replace_if(
        text.begin() + from, text.begin() + to, [](char byte) { return byte != '\n' && byte != '\r'; }, ' ');
}

/// Blanks what a forum, a mail program or DOS puts around pasted lines.
void blankTrimmings(QByteArray &text)
{
    if (text.endsWith('\x1a'))
        text.back() = ' ';
    const QByteArray original = text.first(std::min<qsizetype>(text.size(), 1024));
    const LineReader first = LineReader(original).skipBlanks();
    if (first.line().compare("Code: Select all", Qt::CaseInsensitive) == 0) {
        blank(text, first.offset(), first.offset() + first.line().size());
    } else if (first.line().startsWith('>')) {
        bool isInMargin = true;
        for (char &byte : text) {
            byte = isInMargin && byte == '>' ? ' ' : byte;
            isInMargin = byte == '\n' || byte == '\r' || (isInMargin && byte == ' ');
        }
    }
}

} // namespace

bool LineReader::next()
{
    if (m_next >= m_text.size())
        return false;
    const QByteArrayView rest = m_text.sliced(m_next);
    const qsizetype length =
        std::ranges::find_if(rest, [](char byte) { return byte == '\n' || byte == '\r'; }) - rest.begin();
    m_line = trimmed(rest.first(length));
    // A CRLF file that is converted once more gets CR CR LF.
    const QByteArrayView ending = rest.sliced(length);
    m_next += length + (ending.startsWith("\r\r\n") ? 3 : 1 + ending.startsWith("\r\n"));
    ++m_number;
    return true;
}

LineReader &LineReader::skipBlanks()
{
    do {
        m_line = m_line.first(0);
    } while (next() && m_line.isEmpty());
    return *this;
}

qsizetype leadingSpace(QByteArrayView utf8)
{
    if (utf8.isEmpty() || isVisibleAscii(utf8.front()))
        return 0;
    const auto space = std::ranges::find_if(spaces, [utf8](QByteArrayView one) { return utf8.startsWith(one); });
    return space == spaces.end() ? 0 : space->size();
}

QByteArray withoutCodeTags(QByteArray utf8)
{
    blankTrimmings(utf8);
    LineReader lines(utf8);
    lines.skipBlanks();
    const QByteArrayView first = lines.line();
    if (first.isEmpty())
        return utf8;

    const qsizetype start = lines.offset();
    qsizetype end = start + first.size();
    qsizetype closing = -1;
    if (first.startsWith("```") || first.startsWith("~~~")) {
        closing = utf8.indexOf(first.first(3), end);
    } else if (first.size() >= 6 && first.first(5).compare("[code", Qt::CaseInsensitive) == 0 && first.contains(']')) {
        end = start + first.indexOf(']') + 1;
        closing = utf8.toLower().indexOf("[/code]", end);
    } else {
        return utf8;
    }
    blank(utf8, start, end);
    if (closing >= 0)
        blank(utf8, closing, utf8.size());
    return utf8;
}

} // namespace stonecell
