// From a problem to all that a reader can try on its board.

#include "core/go/publish/PageParts.h"

#include "core/go/Commentary.h"
#include "core/go/Problem.h"

namespace stonecell::go {
namespace {

/// Each turn adds a layer of points to the page, and a whole game posed as a problem would have a hundred.
constexpr int mostTurns = 20;

/// A frame shows the position after `end`, with the numbers and the markup of the turn that begins with `move`.
struct TurnNodes
{
    NodeId move = noNode;
    NodeId end = noNode;
};

struct TurnFrames
{
    GameTree tree;
    Diagram question;
    int numberShift = 0;
    QList<TurnNodes> turns{{}};

    Diagram operator()(int frame) const;
};

qsizetype indexOfMove(const Trail &trail, NodeId move)
{
    return trail.line().lastIndexOf(move, trail.index());
}

Diagram TurnFrames::operator()(int frame) const
{
    if (frame == 0)
        return question;
    const Trail trail(tree, turns[frame].end);
    const qsizetype first = indexOfMove(trail, turns[frame].move);
    Diagram diagram = drawFigure(trail, {first, trail.index(), false}, {{Crop::Kind::Area, question.view}}).diagram;
    for (qsizetype index = first; index <= trail.index(); ++index)
        numberMove(diagram, trail.at(index), trail.positionAfter(index).moveCount + numberShift);
    QList<QPoint> gaps = diagram.visiblePoints();
    gaps.removeIf([this](QPoint at) { return !question.at(at).isGap; });
    diagram.hide(gaps);
    return diagram;
}

class TriesBuilder
{
public:
    TriesBuilder(const Diagram &question, const GameTree &tree, NodeId start, const FigureOptions &options);

    Tries tries;
    TurnFrames frames;

private:
    void follow(NodeId from, int outcome, int depth);
    QList<Paragraph> wordsOfTurn(const Problem::Turn &turn);
    bool isInView(QPoint at) const { return tries.area.contains(at) && !frames.question.at(at).isGap; }

    Problem m_problem;
    const Language &m_say;
    bool m_hasCommentary;
    Trail m_trail;
};

TriesBuilder::TriesBuilder(const Diagram &question, const GameTree &tree, NodeId start, const FigureOptions &options)
    : tries{question.view},
      frames{tree, question},
      m_problem(tree, start),
      m_say(options.language),
      m_hasCommentary(options.hasCommentary),
      m_trail(tree, start)
{
    frames.numberShift = options.firstNumber.value_or(1) - 1 - m_trail.positionAfter(m_trail.index()).moveCount;
    tries.pieceColor = m_problem.solver() == Stone::Black ? Color{17, 17, 17, 255} : Color{255, 255, 255, 255};
    for (int y = tries.area.top(); y <= tries.area.bottom(); ++y) {
        tries.rowNames.append(m_say("Row %1|of a Go board").arg(question.board().height() - y));
        for (int x = tries.area.left(); x <= tries.area.right(); ++x)
            tries.cellNames.append(question.nameOf({x, y}));
    }
    tries.outcomes.emplaceBack();
    follow(start, 0, 0);
}

void TriesBuilder::follow(NodeId from, int outcome, int depth)
{
    QList<Problem::Turn> turns = m_problem.turnsAfter(from);
    const bool goesOn = !turns.isEmpty();
    turns.removeIf([this](const Problem::Turn &turn) { return !isInView(turn.point); });
    if (!goesOn) {
        const Verdict verdict = m_problem.verdictAt(from);
        tries.outcomes[outcome].verdict = verdict == Verdict::Right   ? Outcome::Verdict::Right
                                          : verdict == Verdict::Wrong ? Outcome::Verdict::Wrong
                                                                      : Outcome::Verdict::None;
        if (verdict == Verdict::None)
            tries.outcomes[outcome].words.append({.text = m_say("The line ends here.")});
        return;
    }
    if (turns.isEmpty() || depth == mostTurns) {
        tries.outcomes[outcome].words.append({.text = m_say("The answer shows how the line goes on.")});
        return;
    }

    m_trail.follow(frames.tree, from);
    const Board board = m_trail.positionAfter(m_trail.index()).board;
    QList<QPoint> free = frames.question.visiblePoints();
    free.removeIf([&](QPoint at) {
        return !isInView(at)
               || (board.at(at) != Stone::None && std::ranges::count(turns, at, &Problem::Turn::point) == 0);
    });
    tries.outcomes[outcome].freeCells = free;

    for (const Problem::Turn &turn : std::as_const(turns)) {
        const bool hasReply = turn.end != turn.move;
        if (hasReply)
            frames.turns.append({turn.move, turn.move});
        frames.turns.append({turn.move, turn.end});
        tries.outcomes.append({outcome, turn.point, int(frames.turns.size()) - 1, hasReply, wordsOfTurn(turn)});
        follow(turn.end, int(tries.outcomes.size()) - 1, depth + 1);
    }
}

/// Each move is named, for a reader who cannot see the board.
QList<Paragraph> TriesBuilder::wordsOfTurn(const Problem::Turn &turn)
{
    m_trail.follow(frames.tree, turn.end);
    QStringList moves;
    QList<Paragraph> comments;
    for (qsizetype index = indexOfMove(m_trail, turn.move); index <= m_trail.index(); ++index) {
        const Node &node = m_trail.at(index);
        Position after = m_trail.positionAfter(index);
        after.moveNumber = after.moveCount + frames.numberShift;
        if (hasMove(node))
            moves.append(stepTitle(node, m_trail.positionBefore(index), after, m_say));
        if (m_hasCommentary)
            comments += wordsOf(node, {}, m_say);
    }
    return QList<Paragraph>{{.lead = moves.join(m_say.semicolon())}} + comments;
}

} // namespace

Result<void> addTries(PagePart &question, const GameTree &tree, NodeId start, const FigureOptions &options,
                      Budget &budget)
{
    const TriesBuilder built(question.diagram, tree, start, options);
    if (built.tries.outcomes.size() == 1)
        return {};
    question.tries = built.tries;
    question.frame = built.frames;
    question.frameCount = int(built.frames.turns.size());
    // A frame adds a stone or two to a page, and not a board.
    constexpr int framesForBoard = 20;
    return budget.spendOnBoards(question.frameCount / framesForBoard, tree);
}

} // namespace stonecell::go
