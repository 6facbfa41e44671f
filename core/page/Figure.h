#pragma once

#include "core/base/Diagnostic.h"
#include "core/page/Paragraph.h"
#include "core/scene/Scene.h"
#include "core/style/Element.h"

#include <any>

// A board on a page, and the ways in which it can move.

namespace stonecell {

/// A drawing with the words that belong to it. The board gives all but the scenes, which layOutPage() adds.
struct Figure
{
    Scene scene;

    QString description; ///< for screen readers
    QString caption;
    QStringList notes;
    QList<Link> links;
    QString anchor;        ///< by which a Link leads here
    bool isInline = false; ///< It stands in a sentence, like a letter.

    /// Gives the element tree of one frame, for cells of so many pixels.
    std::function<Element(int frame, int cellSize)> elements;
    int frameCount = 1;
    int cellSize = 0;  ///< if the document has one of its own
    int leastSide = 0; ///< in pixels, to which a small board grows so that a finger can hit its cells
    std::any model;    ///< for a format that draws the board in a notation of its own
};

/// A figure that plays its frames by itself. With one frame it is a still.
struct Loop : Figure
{
    int frameMilliseconds = 0;
};

struct Step
{
    QString title;
    QList<Paragraph> comment;
    QList<int> counts;          ///< for the tally
    std::optional<QPoint> cell; ///< where it is offered on the board, if it is one branch of a fork
    int previous = -1;          ///< If that is not the step just before it, it opens a variation.
    int number = 0;             ///< by which a link can name it, if it has one
};

/// A figure whose reader steps through its frames.
struct Steps : Figure
{
    QList<Step> steps;       ///< one for each frame, with the main line first
    QString tally;           ///< if there is one, such as "Prisoners: Black %1, White %2"
    bool isScripted = false; ///< A script may add to its controls.
};

/// What comes of choosing a point, after other such choices.
struct Outcome
{
    enum class Verdict { None, Right, Wrong };

    int previous = -1;
    QPoint cell;
    int frame = 0;
    bool hasReply = false; ///< The frame before its own shows first, for a moment.
    QList<Paragraph> words;
    Verdict verdict = Verdict::None;
    QList<QPoint> freeCells; ///< which may be chosen next; none at the end of a line
};

/// All that a reader can try on a board.
struct Tries
{
    QRect area;
    QStringList rowNames;
    QStringList cellNames;   ///< row by row
    Color pieceColor;        ///< for a try that has no outcome
    QList<Outcome> outcomes; ///< The first is the question, and each comes after its previous one.
};

/// A figure on which the reader tries moves. It is the first block of a Problem.
struct Trial : Figure
{
    Tries tries;
};

} // namespace stonecell
