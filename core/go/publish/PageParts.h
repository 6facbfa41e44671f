#pragma once

#include "core/base/Diagnostic.h"
#include "core/go/Figures.h"
#include "core/page/Page.h"

// From a record to the diagrams and words of an article, a problem or a replay, and from those to blocks.

namespace stonecell::go {

/// A question's answers follow it.
enum class FigureRole { Main, Variation, Question, Answer };

/// A diagram with its commentary, and the part that it plays in a page.
struct PagePart
{
    Diagram diagram;
    FigureRole role = FigureRole::Main;
    QList<Paragraph> commentary;
    QStringList ambiguities;
    std::optional<Heading> heading;

    /// For a variation: its own name, how many parts earlier the figure with its move stands, and that move's name
    /// there.
    QString name;
    qsizetype originDistance = 0;
    QString originMove;
    QString anchor;
    QList<Link> links;

    /// Of a replay or a problem that can be tried. Frames are drawn when they are needed, as there may be thousands.
    std::function<Diagram(int)> frame;
    int frameCount = 1;
    QList<Step> steps;
    bool isScripted = false;
    std::optional<Tries> tries;
};

/// What one export has asked for so far. A short record can ask for a great deal, so each part is paid for before it is
/// drawn, and refused past the limits.
class Budget
{
public:
    Result<void> spendOnFigures(qsizetype count, const GameTree &game);
    Result<void> spendOnBoards(qsizetype count, const GameTree &game);
    Result<void> spendOnVariation(qsizetype nodes);
    /// Past this limit nothing is refused: the problems are only posed.
    bool spendOnTries(qsizetype points);

private:
    qint64 m_figures = 0;
    qint64 m_points = 0;
    qint64 m_moves = 0;
    qint64 m_pointsToTry = 0;
};

/// The figures in order. With variations, each is followed by a diagram for every alternative to its moves
/// that is not left out.
Result<QList<PagePart>> articleOf(const Trail &trail, const QList<NodeRange> &figures, const FigureOptions &options,
                                  bool hasVariations, Budget &budget);

/// The position at an index as a question, then every line that follows as an answer, with its verdict. `number` is the
/// problem's place on a sheet, or 0 if it is alone.
Result<QList<PagePart>> problemOf(const Trail &trail, qsizetype index, int number, const FigureOptions &options,
                                  Budget &budget);

/// Lets the reader try the problem that starts at a node, on the diagram of its question.
void addTries(PagePart &question, const GameTree &tree, NodeId start, const FigureOptions &options, Budget &budget);

/// The real position after each node of the range, with the last move numbered, and perhaps of its variations too.
Result<PagePart> replayOf(const Trail &trail, const NodeRange &range, const FigureOptions &options, bool hasVariations,
                          Budget &budget);

/// Gives the node's stone a number, unless the point has a sign already.
void numberMove(Diagram &diagram, const Node &node, int number);

/// Arranges the parts of a page: each game under its heading, as problems, as an article or as bare figures. A figure's
/// model is its Diagram. With links, a variation and its move lead to each other.
Blocks blocksOf(QList<PagePart> parts, bool hasLinks, const Language &say);

} // namespace stonecell::go
