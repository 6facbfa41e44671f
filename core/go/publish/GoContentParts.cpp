// The members of GoContent that choose the parts of one game, as the options ask.

#include "core/go/publish/GoContent.h"

#include "core/go/Problem.h"
#include "core/go/Selection.h"
#include "core/go/Values.h"

namespace stonecell {
namespace {

using namespace go;

Result<QList<NodeRange>> rangesOf(const Trail &trail, const GoOptions &options)
{
    const auto alone = [](NodeRange range) { return QList{range}; };
    if (const auto *at = options.selected<GoOptions::Position>())
        return at->afterMoves ? positionAfter(trail, *at->afterMoves).map(alone)
                              : alone(NodeRange::positionAt(trail.last()));
    if (const auto *moves = options.selected<GoOptions::Moves>())
        return figureOfMoves(trail, moves->first, moves->last).map(alone);
    return options.figureLength() > 0 ? figuresOfLength(trail, options.figureLength()) : ownFigures(trail);
}

/// The node whose position is the question: the chosen one, or the last before the chosen moves.
qsizetype questionIndex(const Trail &trail, const NodeRange &chosen)
{
    if (!chosen.isNumbered)
        return chosen.last;
    if (chosen.first > 0)
        return chosen.first - 1;
    // Without a move, the answers may still branch off as set-up nodes.
    qsizetype index = 0;
    while (index < trail.last() && !hasMove(trail.at(index + 1)) && trail.at(index + 1).nextSibling == noNode)
        ++index;
    return index;
}

/// Whether the editor's own position is the problem. A record that sets one up or judges its lines is posed from its
/// own start when the editor is at the end of an answer, or when the record is one of a sheet.
bool isQuestion(const Trail &trail, NodeId ownStart, bool isOnSheet)
{
    const Trail own(trail.tree(), ownStart);
    const auto followsMove = [](const Trail &one) { return one.index() >= one.moves().value(0, one.last() + 1); };
    if (own.at(own.index()).has(problemStartProperty) || (trail.index() <= own.index() && !followsMove(trail)))
        return false;
    const Board setUp = own.positionAfter(own.index()).board;
    const bool setsOneUp = followsMove(own) || std::ranges::any_of(pointsOf(setUp.rect()), [&](QPoint at) {
                               return setUp.at(at) == Stone::White;
                           });
    return !setsOneUp || (trail.index() < trail.last() && !isOnSheet);
}

Result<QList<PagePart>> replayParts(const Trail &trail, const QList<NodeRange> &chosen, const FigureOptions &options,
                                    const GoOptions &own, Budget &budget)
{
    const NodeRange whole = chosen.first().isNumbered ? NodeRange{chosen.first().first, chosen.last().last}
                                                      : NodeRange{chosen.first().last + 1, trail.last()};
    return replayOf(trail, whole, options, own.hasVariations, budget).map([&own](PagePart part) {
        part.isScripted = own.isScripted;
        return QList{part};
    });
}

} // namespace

Result<QList<PagePart>> GoContent::partsOfGame(int index, const Options &options, bool isOnSheet, Budget &budget) const
{
    const GameTree &game = m_games[index];
    const bool hasFocus = m_focus && m_focus->game == index;
    const int problemNumber = isOnSheet ? index + 1 : 0;
    const auto &own = options.of<GoOptions>();
    const bool isProblem = own.page == GoOptions::Page::Problem;
    Result<Crop> crop = own.cropOn(BoardSettings::of(game).rect());
    if (!crop)
        return failure(crop);
    // Whole boards would leave a sheet of corner problems mostly empty.
    const auto hasView = [&game](NodeId id) { return game.node(id).has(u"VW"); };
    if (isOnSheet && options.hasProse && !options.hasControls && !options.given.contains(u"crop"_s)
        && std::ranges::none_of(game.mainLine(), hasView))
        crop = Crop{Crop::Kind::AroundStones};
    const FigureOptions figureOptions{.crop = *crop,
                                      .firstNumber = own.firstNumber,
                                      .wrapsNumbers = own.wrapsNumbers,
                                      .hasCommentary = options.hasProse && wantsCommentary(own),
                                      .numbersVariations = isProblem,
                                      .language = chosenLanguage(options)};
    if (followsEditor(own)) {
        Cursor cursor(game, m_focus->node);
        cursor.showsNumbers = m_focus->showsNumbers;
        return articleOf(cursor.trail(), {cursor.range()}, figureOptions, false, budget);
    }
    const auto pose = [&](const Trail &trail, qsizetype start) {
        Result<QList<PagePart>> parts = problemOf(trail, start, problemNumber, figureOptions, budget);
        if (parts && options.hasControls)
            addTries(parts->first(), game, trail.line()[start], figureOptions, budget);
        return parts;
    };
    if (isProblem && !own.selected<GoOptions::Position>() && !own.selected<GoOptions::Moves>()) {
        const NodeId start = problemStart(game);
        const bool isEditors = hasFocus && isQuestion(Trail(game, m_focus->node), start, isOnSheet);
        const Trail trail(game, isEditors ? m_focus->node : start);
        return pose(trail, trail.index());
    }

    // Bare diagrams come from the line that the editor is on, and a page tells of the whole game.
    const Trail trail(game, hasFocus && !wantsCommentary(own) ? m_focus->node : rootNode);
    return rangesOf(trail, own).and_then([&](const QList<NodeRange> &chosen) {
        if (isProblem)
            return pose(trail, questionIndex(trail, chosen.first()));
        if (own.page == GoOptions::Page::Replay)
            return replayParts(trail, chosen, figureOptions, own, budget);
        return articleOf(trail, chosen, figureOptions, own.hasVariations, budget);
    });
}

bool GoContent::followsEditor(const GoOptions &options) const
{
    return m_focus && options.selected<std::monostate>() && !options.hasVariations
           && options.page <= GoOptions::Page::Diagram;
}

bool GoContent::wantsCommentary(const GoOptions &options) const
{
    return options.hasCommentary && options.page != GoOptions::Page::Diagram && options.tile.isEmpty()
           && !followsEditor(options);
}

} // namespace stonecell
