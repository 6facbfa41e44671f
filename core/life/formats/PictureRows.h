#pragma once

#include "core/life/Cells.h"
#include "core/text/Diagnostic.h"

namespace stonecell {
class LineReader;
}

namespace stonecell::life {

/// Whether it has only the characters of a row drawn as a picture, such as ".O." or "**".
bool isPictureRow(QByteArrayView line);

/// Adds the reader's line of the text as such a row.
Result<void> readPictureRow(QByteArrayView text, const LineReader &lines, Point start, Cells &cells);

} // namespace stonecell::life
