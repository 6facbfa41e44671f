#pragma once

#include <QByteArrayView>

// The vector code of the RLE reader.

namespace stonecell::life {

/// A row of cells that is being read. The words after the last filled cell are 0.
struct RowInHand
{
    /// How far beyond `most` it may be filled.
    static constexpr qint64 overrun = 512;

    quint64 *words;
    qint64 filled;
    qint64 most;
};

/// Reads two-state runs of up to nine cells, and line breaks between them, as nearly all of a soup is. It stops at
/// anything else, or sooner, and gives the number of bytes that it has read.
qsizetype readPlainRuns(QByteArrayView text, RowInHand &row);

} // namespace stonecell::life
