#pragma once

#include "core/jobs/Job.h"
#include "core/life/Cells.h"

// The cells of an RLE file, read at speed.

namespace stonecell::life {

struct RleRuns
{
    FlatPlanes cells;
    qsizetype end = 0;        ///< the offset after the "!", or of the end of the text
    bool isClosed = false;    ///< whether there was a "!"
    qsizetype oddLetter = -1; ///< the offset of the first letter, such as z, that old files use in place of o
    QList<QByteArrayView> commentLines;
};

/// Reads the body of an RLE file, such as "bo$2bo$3o!", which starts at an offset in the text.
Result<RleRuns> readRleRuns(QByteArrayView utf8, qsizetype start, Point topLeft, int stateCount, const Job &job);

} // namespace stonecell::life
