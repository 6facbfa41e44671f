#pragma once

#include "core/page/TextNode.h"

#include <QList>

namespace stonecell {

/// Where each line of a text lies. Lines count from 1, and end in LF, CRLF or CR.
class SourceLines
{
public:
    explicit SourceLines(const QString &text)
    {
        qsizetype start = 0;
        for (qsizetype at = 0; at <= text.size(); ++at) {
            if (at < text.size() && text[at] != u'\n' && text[at] != u'\r')
                continue;
            m_lines.append({start, at});
            at += QStringView(text).sliced(at).startsWith(u"\r\n");
            start = at + 1;
        }
    }

    int count() const { return int(m_lines.size()); }
    /// Without its ending. Past the last line, it is the empty end of the text.
    SourceRange at(int line) const { return m_lines.value(line - 1, {m_lines.last().end, m_lines.last().end}); }
    int lineAt(qsizetype offset) const
    {
        return int(std::ranges::upper_bound(m_lines, offset, {}, &SourceRange::start) - m_lines.begin());
    }

private:
    QList<SourceRange> m_lines;
};

} // namespace stonecell
