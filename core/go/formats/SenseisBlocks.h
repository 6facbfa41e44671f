#pragma once

#include <QList>
#include <QString>

// The layout of "$$" diagrams within a page, before any symbol is given a meaning.

namespace stonecell::go {

struct SenseisLine
{
    enum class Kind { Blank, Header, Border, Row, Link, Connector };

    Kind kind = Kind::Blank;
    QString text; ///< after the "$$"
    int number = 0;
    int column = 0; ///< where the text starts
};

/// The lines of one diagram. Only the first can be a header, and there is at least one row.
using SenseisBlock = QList<SenseisLine>;

/// Passes over prose, forum tags, and the "$$" of mathematics.
QList<SenseisBlock> findSenseisBlocks(QStringView page);

} // namespace stonecell::go
