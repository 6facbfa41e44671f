#pragma once

#include "core/base/Diagnostic.h"
#include "core/base/Lines.h"
#include "core/life/Cells.h"

namespace stonecell::life {

/// Whether it has only the characters of a row drawn as a picture, such as ".O." or "**".
bool isPictureRow(QByteArrayView line);

/// Reads the rows of one text. If they have no dot at all, their spaces are the dead cells.
class PictureRows
{
public:
    PictureRows(QByteArrayView text, Warnings &warnings);

    /// Adds the reader's line of the text.
    Result<void> read(const LineReader &lines, Point start, Cells &cells) const;
    /// Rows have no end mark. This refuses a last one that lacks its line break and is unlike those before it.
    Result<void> checkEnding() const;

private:
    QByteArrayView m_text;
    std::optional<qsizetype> m_commonIndent; ///< if spaces are cells
};

} // namespace stonecell::life
