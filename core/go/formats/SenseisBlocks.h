#pragma once

#include "core/go/Diagram.h"

// The symbols of "$$" diagrams, and the layout of their lines within a page.

namespace stonecell::go {

/// What the digit 1 stands for. The digits 1 to 9 and then 0 count on from it, in alternating colours.
struct FirstMove
{
    int number = 1;
    Stone color = Stone::Black;

    /// Whether a digit stands for this move.
    bool covers(int move, Stone moveColor) const;
};

/// `-`, `|` and `+` all mark an edge.
inline bool isSenseisBorder(QChar symbol)
{
    return symbol == u'-' || symbol == u'|' || symbol == u'+';
}

/// Nothing if the character is no symbol.
std::optional<Intersection> readSenseisSymbol(QChar symbol, FirstMove first = {});

/// The symbol that is nearest to the point. It never changes a stone's colour.
QChar writeSenseisSymbol(const Intersection &point, FirstMove first);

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
