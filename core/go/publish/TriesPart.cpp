// From a problem to all that a reader can try on its board.

#include "core/go/publish/PageParts.h"

#include "core/base/Limits.h"
#include "core/go/Commentary.h"
#include "core/go/Problem.h"

namespace stonecell::go {
namespace {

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
    int layers = 0; ///< of points to choose from: one for each turn of the longest line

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
    const auto isOutOfView = [this](const Problem::Turn &turn) { return !isInView(turn.point); };
    const bool isFair = std::ranges::none_of(turns, [&](const Problem::Turn &turn) {
        return isOutOfView(turn) && m_problem.verdictAt(turn.move) != Verdict::Wrong;
    });
    turns.removeIf(isOutOfView);
    if (!goesOn) {
        const Verdict verdict = m_problem.verdictAt(from);
        tries.outcomes[outcome].verdict = verdict == Verdict::Right   ? Outcome::Verdict::Right
                                          : verdict == Verdict::Wrong ? Outcome::Verdict::Wrong
                                                                      : Outcome::Verdict::None;
        if (verdict == Verdict::None)
            tries.outcomes[outcome].words.append({.text = m_say("The line ends here.")});
        return;
    }
    if (turns.isEmpty() || !isFair || depth == limits::turnsToTry) {
        tries.outcomes[outcome].words.append({.text = m_say("The answer shows how the line goes on.")});
        return;
    }

    layers = std::max(layers, depth + 1);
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
        if (const std::optional<Move> move = moveOf(node, after.board.rect())) {
            const bool isHidden = move->point && !isInView(*move->point);
            moves.append(stepTitle(node, m_trail.positionBefore(index), after, isHidden, m_say));
        }
        if (m_hasCommentary)
            comments += wordsInTry(node, m_problem.solver(), m_say);
    }
    return QList<Paragraph>{{.lead = moves.join(m_say.semicolon())}} + comments;
}

} // namespace

void addTries(PagePart &question, const GameTree &tree, NodeId start, const FigureOptions &options, Budget &budget)
{
    const TriesBuilder built(question.diagram, tree, start, options);
    if (built.layers == 0
        || !budget.spendOnTries(built.layers * built.tries.cellNames.size() + built.frames.turns.size()))
        return;
    question.tries = built.tries;
    question.frame = built.frames;
    question.frameCount = int(built.frames.turns.size());
}

} // namespace stonecell::go
