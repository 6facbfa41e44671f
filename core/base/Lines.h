#pragma once

#include <QByteArray>

// Text as lines, without decoding or copying it.

namespace stonecell {

/// Walks the lines of UTF-8 text, whether they end in LF, CRLF or CR.
class LineReader
{
public:
    explicit LineReader(QByteArrayView text) : m_text(text) {}

    /// Moves to the next line; false at the end of the text.
    bool next();

    /// Moves to the next line that is not blank. If there is none, line() is empty.
    LineReader &skipBlanks();

    /// The line without its ending, and without the white space and no-break spaces around it.
    QByteArrayView line() const { return m_line; }
    int number() const { return m_number; }
    /// Where line() starts in the text.
    qsizetype offset() const { return m_line.data() - m_text.data(); }

private:
    QByteArrayView m_text;
    QByteArrayView m_line;
    qsizetype m_next = 0;
    int m_number = 0;
};

/// The length of the white space, no-break space or zero-width character at the start of the text, in bytes; or 0.
qsizetype leadingSpace(QByteArrayView utf8);

} // namespace stonecell
