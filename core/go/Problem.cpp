#include "core/go/Problem.h"

#include "core/base/Strings.h"
#include "core/go/Commentary.h"
#include "core/go/Trail.h"

#include <QRegularExpression>

#include <map>

namespace stonecell::go {
namespace {

/// Whether the comment says that it is this player's turn.
bool namesPlayer(const Node &node, Stone player)
{
    const auto turnOf = [](const QString &english, const QString &others) {
        return QRegularExpression(uR"(\b%1 to (play|move|live|kill|connect|capture)\b|%2)"_s.arg(english, others),
                                  QRegularExpression::CaseInsensitiveOption);
    };
    static const QRegularExpression black = turnOf(u"black"_s, u"[黒黑][先番]|흑 ?(선|차례)|schwarz am zug"_s);
    static const QRegularExpression white = turnOf(u"white"_s, u"白[先番]|백 ?(선|차례)|wei(ß|ss) am zug"_s);
    return (player == Stone::Black ? black : white).match(commentOf(node)).hasMatch();
}

bool posesQuestion(const Node &node)
{
    static const QRegularExpression question(
        uR"([?？]|\bto (play|move|live|kill)\b|[黒黑白][先番]|[흑백] ?(선|차례)|am zug|au trait|\bjoue\b|\bjuegan?\b|\bход )"_s,
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    return question.match(commentOf(node)).hasMatch();
}

/// The nodes from the root to the first fork.
Line trunkOf(const GameTree &tree)
{
    Line trunk{rootNode};
    for (NodeId next = tree.root().firstChild; next != noNode && !tree.hasSiblings(next);
         next = tree.node(next).firstChild)
        trunk.append(next);
    return trunk;
}

Stone nextMoverAfter(const GameTree &tree, NodeId id)
{
    NodeId next = tree.node(id).firstChild;
    while (next != noNode && !hasMove(tree.node(next)))
        next = tree.node(next).firstChild;
    return next == noNode ? Stone::None : moverOf(tree.node(next));
}

/// Whether any node up to this one has the property.
bool hasOnTheWay(const GameTree &tree, NodeId last, QStringView id)
{
    return std::ranges::any_of(tree.lineTo(last), [&](NodeId one) { return tree.node(one).has(id); });
}

/// The nodes that a node leads to, parents first.
QList<NodeId> descendantsOf(const GameTree &tree, NodeId id)
{
    QList<NodeId> nodes = tree.children(id);
    for (qsizetype i = 0; i < nodes.size(); ++i)
        nodes += tree.children(nodes.at(i));
    return nodes;
}

/// Whoever moves first, unless the praise is all for the other player's moves, and the choice or the question is too.
/// Nobody, if the record judges nothing.
Stone solverOf(const GameTree &tree, const Line &trunk, Stone first, bool isFirstNamed)
{
    QList<Stone> praised;
    QList<Stone> blamed;
    for (const NodeId id : descendantsOf(tree, rootNode)) {
        const Stone mover = moverOf(tree.node(id));
        if (const Verdict verdict = verdictOf(tree.node(id), mover); verdict != Verdict::None && mover != Stone::None)
            (verdict == Verdict::Right ? praised : blamed).append(mover);
    }
    if (praised.isEmpty() && blamed.isEmpty())
        return Stone::None;
    const Stone other = opponent(first);
    const bool isPosedToOther =
        (!isFirstNamed && nextMoverAfter(tree, trunk.last()) == other) || std::ranges::any_of(trunk, [&](NodeId id) {
            return nextMoverAfter(tree, id) == other && posesQuestion(tree.node(id));
        });
    return isPosedToOther && !(praised.isEmpty() ? blamed : praised).contains(first) ? other : first;
}

} // namespace

NodeId problemStart(const GameTree &tree)
{
    for (const NodeId id : tree.allNodes()) {
        if (tree.node(id).has(problemStartProperty))
            return id;
    }

    const Line trunk = trunkOf(tree);
    const auto isMove = [&tree](NodeId id) { return hasMove(tree.node(id)); };
    const NodeId setUp = *(std::find_if(trunk.begin() + 1, trunk.end(), isMove) - 1);
    const Stone first = nextMoverAfter(tree, setUp);
    const auto names = [&tree](Stone player) {
        return [&tree, player](NodeId id) { return namesPlayer(tree.node(id), player); };
    };
    // Handicap stones set no problem, and the moves from there to the fork are a game's.
    const bool setsOneUp = hasOnTheWay(tree, setUp, u"AW");
    if (first == Stone::None || std::ranges::any_of(tree.lineTo(setUp), names(first)))
        return setUp;
    const Stone solver = solverOf(tree, trunk, first, setsOneUp && hasOnTheWay(tree, setUp, u"PL"));

    // A move that is judged is a part of the answer.
    const auto isJudged = [&](NodeId id) { return isMove(id) && verdictOf(tree.node(id), solver) != Verdict::None; };
    Line turns(std::ranges::find(trunk, setUp),
               std::find_if(std::ranges::find(trunk, setUp) + 1, trunk.end(), isJudged));
    turns.removeIf([&](NodeId id) { return nextMoverAfter(tree, id) != solver; });
    if (solver == Stone::None || turns.isEmpty())
        return setUp;

    // Within the answer to a position that is set up, a comment may well ask "Now what?".
    const bool mayBeInAnswer = setsOneUp && solver == first;
    const auto asks = [&](NodeId id) { return mayBeInAnswer ? names(solver)(id) : posesQuestion(tree.node(id)); };
    if (const auto asked = std::ranges::find_if(turns, asks); asked != turns.end())
        return *asked;
    const bool forks = tree.node(trunk.last()).firstChild != noNode;
    return setsOneUp || !forks ? turns.first() : turns.last();
}

Problem::Problem(const GameTree &tree, NodeId start)
    : m_tree(tree),
      m_start(start),
      m_solver(nextMoverAfter(tree, start)),
      m_verdicts(tree.size()),
      m_leadsToRight(tree.size()),
      m_positions(tree.size(), start)
{
    if (m_solver == Stone::None) {
        const Trail trail(tree, start);
        m_solver = trail.positionAfter(trail.index()).toPlay;
    }
    const QList<NodeId> nodes = descendantsOf(tree, start);
    judge(nodes);
    findPositions(nodes);
}

void Problem::judge(const QList<NodeId> &nodes)
{
    // Posed to the other player, a problem's "Correct" would mean the opposite.
    const NodeId ownStart = problemStart(m_tree);
    const bool isTurnedRound = hasOnTheWay(m_tree, ownStart, u"AW") && nextMoverAfter(m_tree, ownStart) != m_solver;

    QList<bool> hasRightChild(m_tree.size());
    QList<bool> isRefuted(m_tree.size());
    bool marksWrongOnes = false;
    for (auto id = nodes.rbegin(); id != nodes.rend(); ++id) {
        const Node &node = m_tree.node(*id);
        const Verdict own = m_verdicts[*id] =
            isTurnedRound ? verdictOfMarks(node, m_solver) : verdictOf(node, m_solver);
        m_leadsToRight[*id] = own == Verdict::None ? hasRightChild[*id] && !isRefuted[*id] : own == Verdict::Right;
        hasRightChild[node.parent] |= m_leadsToRight[*id];
        isRefuted[node.parent] |=
            moverOf(node) == opponent(m_solver) && verdictOfMarks(node, m_solver) == Verdict::Wrong;
        marksWrongOnes |= !isTurnedRound && node.has(u"WV");
    }

    // Those who write WV leave the right lines unmarked.
    const bool isRightUnlessMarked = marksWrongOnes && !hasRightChild[m_start];
    m_verdicts[m_start] = isRightUnlessMarked ? Verdict::Right : Verdict::None;
    QList<bool> hasHeir(m_tree.size());
    for (const NodeId id : nodes) {
        const Node &node = m_tree.node(id);
        if (m_verdicts[id] != Verdict::None)
            continue;
        const bool isChoice =
            m_tree.hasSiblings(id) && (hasMove(node) ? moverOf(node) : nextMoverAfter(m_tree, id)) == m_solver;
        m_verdicts[id] = m_verdicts[node.parent];
        if (isChoice && hasRightChild[node.parent] && !m_leadsToRight[id])
            m_verdicts[id] = Verdict::Wrong;
        // That a move is right speaks for its main line, and not for every way of going on.
        else if (isChoice && m_verdicts[id] == Verdict::Right && !isRightUnlessMarked
                 && std::exchange(hasHeir[node.parent], true))
            m_verdicts[id] = Verdict::None;
    }
}

void Problem::findPositions(const QList<NodeId> &nodes)
{
    std::map<std::tuple<NodeId, QStringList, QStringList>, NodeId> known;
    for (const NodeId id : nodes) {
        const Node &node = m_tree.node(id);
        const NodeId before = m_positions[node.parent];
        if (m_tree.hasSiblings(id) && (node.has(u"AB") || node.has(u"AW") || node.has(u"AE")))
            m_positions[id] = id;
        else if (hasMove(node))
            m_positions[id] = known.try_emplace({before, node.values(u"B"), node.values(u"W")}, id).first->second;
        else
            m_positions[id] = before;
        if (moverOf(node) == m_solver)
            m_moves[before].append(id);
    }
}

QList<Problem::Turn> Problem::turnsAfter(NodeId id) const
{
    const QRect board = BoardSettings::of(m_tree).rect();
    const auto isSolvable = [this](NodeId move) { return m_leadsToRight[move] || m_verdicts[move] == Verdict::Right; };
    QList<Turn> turns;
    for (const NodeId next : m_moves.value(m_positions.value(id, noNode))) {
        const std::optional<Move> move = moveOf(m_tree.node(next), board);
        if (!move || !move->point)
            continue;
        const Turn turn{*move->point, next, replyTo(next)};
        // Of two branches that start alike, the reader gets the one that can be solved.
        if (const auto twin = std::ranges::find(turns, turn.point, &Turn::point); twin == turns.end())
            turns.append(turn);
        else if (isSolvable(next) && !isSolvable(twin->move))
            *twin = turn;
    }
    return turns;
}

NodeId Problem::replyTo(NodeId move) const
{
    const QRect board = BoardSettings::of(m_tree).rect();
    const auto isOwnStone = [&](NodeId id) {
        return moverOf(m_tree.node(id)) == m_solver && moveOf(m_tree.node(id), board).value_or(Move()).point;
    };
    NodeId end = move;
    for (bool hasReplied = false;;) {
        QList<NodeId> next = m_tree.children(end);
        if (std::ranges::any_of(next, isOwnStone))
            return end;
        // The reader cannot pass, so a pass that is the only way on is played for them.
        next.removeIf([&](NodeId id) { return hasReplied && moverOf(m_tree.node(id)) == opponent(m_solver); });
        if (next.isEmpty() || (next.size() > 1 && hasReplied))
            return end;
        // A right move gets a reply that can be answered, and a wrong one no blunder in return.
        const auto fitting =
            std::ranges::find(next, m_leadsToRight[move], [this](NodeId id) { return m_leadsToRight[id]; });
        end = fitting == next.end() ? next.first() : *fitting;
        if (hasMove(m_tree.node(end)))
            hasReplied = moverOf(m_tree.node(end)) != m_solver;
    }
}

} // namespace stonecell::go
