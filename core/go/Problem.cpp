#include "core/go/Problem.h"

#include "core/base/Strings.h"
#include "core/go/Commentary.h"
#include "core/go/Trail.h"
#include "core/go/Values.h"

#include <QRegularExpression>

namespace stonecell::go {
namespace {

Stone moverOf(const Node &node)
{
    if (!hasMove(node))
        return Stone::None;
    return node.has(u"B") ? Stone::Black : Stone::White;
}

/// Matches a text that opens with one of the words as a verdict, and not as the start of a sentence such as "Right side
/// first" or "Correct is A". The second list is of scripts without capitals or spaces.
QRegularExpression openingWith(const QString &words, const QString &signs)
{
    return QRegularExpression(
        uR"(^\W*(?:(?i:also |auch )?(?i:%1)\b(?i: answer| solution| line| variation| move| lösung| ответ)?(?! \p{Ll})|(?:%3)\b|(?:%2)(?![はがもの是在为為应應는은가이])))"_s
            .arg(words, signs, words.toUpper()),
        QRegularExpression::UseUnicodePropertiesOption);
}

Verdict verdictInWords(const QString &text)
{
    static const QRegularExpression right = openingWith(
        u"right|correct|correcte|correcto|solution|solved|success|richtig|richtige|korrekt|lösung|juste|solución|"
        u"правильно|правильный|верно|решение"_s,
        u"正解|正确|正確|정해|정답"_s);
    static const QRegularExpression wrong = openingWith(
        u"wrong|incorrect|incorrecte|incorrecto|fail|fails|failed|failure|mistake|falsch|falsche|fehler|faux|échec|"
        u"неправильно|неправильный|неверно|ошибка"_s,
        u"不正解|失敗|失败|错误|錯誤|실패|오답"_s);
    // One large collection puts this token anywhere in a comment, and often at its end.
    static const QRegularExpression token(uR"((?<!NOT )(?<![A-Z])RIGHT\W*$)"_s);
    if (text.isEmpty())
        return Verdict::None;
    if (wrong.match(text).hasMatch())
        return Verdict::Wrong;
    return right.match(text).hasMatch() || token.match(text).hasMatch() ? Verdict::Right : Verdict::None;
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
    const NodeId next = tree.node(id).firstChild;
    return next == noNode ? Stone::None : moverOf(tree.node(next));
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
Stone solverOf(const GameTree &tree, const Line &trunk, Stone first)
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
        nextMoverAfter(tree, trunk.last()) == other || std::ranges::any_of(trunk, [&](NodeId id) {
            return nextMoverAfter(tree, id) == other && posesQuestion(tree.node(id));
        });
    return isPosedToOther && !(praised.isEmpty() ? blamed : praised).contains(first) ? other : first;
}

} // namespace

Verdict verdictOf(const Node &node, Stone solver)
{
    const bool isOwnMove = moverOf(node) == solver;
    if (node.has(u"WV") || (isOwnMove && node.has(u"BM")))
        return Verdict::Wrong;
    if (isOwnMove && node.has(u"TE"))
        return Verdict::Right;
    if (node.has(u"GB") != node.has(u"GW"))
        return node.has(u"GB") == (solver == Stone::Black) ? Verdict::Right : Verdict::Wrong;
    const Verdict ofName = verdictInWords(readSimpleText(node.value(u"N")));
    return ofName == Verdict::None ? verdictInWords(commentOf(node)) : ofName;
}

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
    const Stone solver = first == Stone::None ? first : solverOf(tree, trunk, first);
    Line turns = trunk;
    turns.removeIf([&](NodeId id) { return nextMoverAfter(tree, id) != solver; });
    if (solver == Stone::None || turns.isEmpty())
        return setUp;

    if (const auto asked = std::ranges::find_if(turns, [&tree](NodeId id) { return posesQuestion(tree.node(id)); });
        asked != turns.end())
        return *asked;
    // Handicap stones set no problem, and the moves from there to the fork are a game's.
    const bool setsOneUp =
        std::ranges::any_of(tree.lineTo(setUp), [&tree](NodeId id) { return tree.node(id).has(u"AW"); });
    const bool forks = tree.node(trunk.last()).firstChild != noNode;
    return setsOneUp || !forks ? turns.first() : turns.last();
}

Problem::Problem(const GameTree &tree, NodeId start)
    : m_tree(tree),
      m_start(start),
      m_solver(nextMoverAfter(tree, start)),
      m_verdicts(tree.size()),
      m_leadsToRight(tree.size())
{
    if (m_solver == Stone::None) {
        const Trail trail(tree, start);
        m_solver = trail.positionAfter(trail.index()).toPlay;
    }
    const QList<NodeId> nodes = descendantsOf(tree, start);
    QList<bool> hasRightChild(tree.size());
    bool marksWrongOnes = false;
    for (auto id = nodes.rbegin(); id != nodes.rend(); ++id) {
        const Node &node = tree.node(*id);
        m_verdicts[*id] = verdictOf(node, m_solver);
        m_leadsToRight[*id] = m_verdicts[*id] == Verdict::None ? hasRightChild[*id] : m_verdicts[*id] == Verdict::Right;
        hasRightChild[node.parent] |= m_leadsToRight[*id];
        marksWrongOnes |= node.has(u"WV");
    }

    // Those who write WV leave the right lines unmarked.
    m_verdicts[start] = marksWrongOnes && !hasRightChild[start] ? Verdict::Right : Verdict::None;
    for (const NodeId id : nodes) {
        const Node &node = tree.node(id);
        const bool strays = moverOf(node) == m_solver && hasRightChild[node.parent] && !m_leadsToRight[id];
        if (m_verdicts[id] == Verdict::None)
            m_verdicts[id] = strays ? Verdict::Wrong : m_verdicts[node.parent];
    }
}

QList<Problem::Turn> Problem::turnsAfter(NodeId id) const
{
    const QRect board = BoardSettings::of(m_tree).rect();
    QList<Turn> turns;
    for (const NodeId child : m_tree.children(id)) {
        const std::optional<Move> move = moveOf(m_tree.node(child), board);
        if (!move || !move->point || move->color != m_solver)
            continue;
        const Turn turn{*move->point, child, replyTo(child)};
        // Of two branches that start alike, the reader gets the one that can be solved.
        if (const auto twin = std::ranges::find(turns, turn.point, &Turn::point); twin == turns.end())
            turns.append(turn);
        else if (m_leadsToRight[child] && !m_leadsToRight[twin->move])
            *twin = turn;
    }
    return turns;
}

NodeId Problem::replyTo(NodeId move) const
{
    NodeId end = move;
    for (bool hasReplied = false;;) {
        QList<NodeId> next = m_tree.children(end);
        if (std::ranges::any_of(next, [this](NodeId id) { return moverOf(m_tree.node(id)) == m_solver; }))
            return end;
        next.removeIf([&](NodeId id) { return hasReplied && hasMove(m_tree.node(id)); });
        if (next.isEmpty())
            return end;
        const auto solvable = std::ranges::find_if(next, [this](NodeId id) { return m_leadsToRight[id]; });
        end = solvable == next.end() ? next.first() : *solvable;
        hasReplied |= hasMove(m_tree.node(end));
    }
}

} // namespace stonecell::go
