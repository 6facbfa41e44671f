#include "core/base/Lines.h"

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

} // namespace stonecell
