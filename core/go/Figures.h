#pragma once

#include "core/go/Diagram.h"
#include "core/go/Trail.h"
#include "core/language/Language.h"

#include <QHash>
#include <QSet>

// From a run of a record's nodes to one diagram, with its moves numbered.

namespace stonecell::go {

/// The nodes of one figure, as indexes along a Trail. Both ends are included.
struct NodeRange
{
    qsizetype first = 0;
    qsizetype last = 0;
    bool isNumbered = true;     ///< If not, the figure is the position at the last node.
    bool isVariation = false;   ///< Its numbers start at 1 unless it has MN, and it inherits no caption.
    int number = 0;             ///< for the automatic caption of one figure among several
    bool isCutToLength = false; ///< and not by the author, whose captions are for other figures

    static NodeRange positionAt(qsizetype index) { return {index, index, false}; }

    /// What a live view shows. No game comes near 500 nodes; past them it starts afresh, which keeps it quick.
    NodeRange lastPart() const
    {
        constexpr qsizetype longest = 500;
        NodeRange part = *this;
        part.first += (last - first) / longest * longest;
        return part;
    }

    bool operator==(const NodeRange &) const = default;
};

struct Crop
{
    enum class Kind { OwnView, WholeBoard, AroundStones, Area };

    Kind kind = Kind::OwnView;
    QRect area;
};

struct FigureOptions
{
    Crop crop;
    std::optional<int> firstNumber;
    bool wrapsNumbers = false;      ///< as if the record had PM[2]
    bool hasCommentary = false;     ///< so that each comment needs its own letters and marks to be found
    bool numbersVariations = false; ///< from firstNumber too
    bool cropsToAction = false;     ///< a variation, unless the author has chosen a view that suits it
    QSet<qsizetype> unmarked;       ///< the indexes of nodes whose markup another diagram shows
    Language language;              ///< of the automatic captions
};

struct DrawnFigure
{
    Diagram diagram;
    QHash<qsizetype, int> numbers; ///< as printed, by the index of the move
    int hundredsLeftOut = 0;       ///< of those numbers, as a multiple of 100
    QStringList ambiguities;       ///< what a reader could not make out, in words
};

/// Draws a range as Go books do. Stones that are captured within a figure stay drawn, and a point shows its first
/// occupant, so a later move there becomes a note such as "7 at 1". A figure has the markup of all its nodes, except
/// that a move number wins over a label, and over a mark that was on the point before the stone.
DrawnFigure drawFigure(const Trail &trail, const NodeRange &range, const FigureOptions &options = {});

} // namespace stonecell::go
