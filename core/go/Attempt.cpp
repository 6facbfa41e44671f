#include "core/go/Attempt.h"

#include "core/base/Strings.h"
#include "core/go/Commentary.h"

namespace stonecell::go {

Attempt::Attempt(const GameTree &tree) : m_tree(tree), m_recordSize(tree.size()), m_problem(tree, problemStart(tree)) {}

Attempt::State Attempt::state() const
{
    if (current() >= m_recordSize)
        return State::NotKnown;
    if (!m_problem.turnsAfter(current()).isEmpty())
        return State::ToPlay;
    const Verdict verdict = hasBegun() ? m_problem.verdictAt(current()) : Verdict::None;
    if (verdict == Verdict::None)
        return State::Ended;
    return verdict == Verdict::Right ? State::Right : State::Wrong;
}

Line Attempt::shownNodes() const
{
    const Line line = m_tree.lineTo(current());
    return line.sliced(line.indexOf(hasBegun() ? m_turns.last().move : current()));
}

Diagram Attempt::diagram() const
{
    const Trail trail(m_tree, current());
    return drawFigure(trail, {trail.index() + 1 - shownNodes().size(), trail.index(), false}).diagram;
}

QString Attempt::comment() const
{
    const Trail trail(m_tree, current());
    QList<Paragraph> words = hasBegun() ? QList<Paragraph>() : statementOf(trail, trail.index(), {});
    for (const NodeId id : hasBegun() ? shownNodes() : Line())
        words += wordsInTry(m_tree.node(id), solver(), {});
    QStringList texts;
    for (const Paragraph &paragraph : std::as_const(words))
        texts.append(u"%1 %2"_s.arg(paragraph.lead, paragraph.text).trimmed());
    return texts.join(u"\n\n");
}

std::optional<Move> Attempt::reply() const
{
    for (const NodeId id : shownNodes().sliced(1)) {
        if (hasMove(m_tree.node(id)))
            return moveOf(m_tree.node(id), BoardSettings::of(m_tree).rect());
    }
    return std::nullopt;
}

std::optional<QPoint> Attempt::lastPoint() const
{
    if (const std::optional<Move> answer = reply(); answer && answer->point)
        return answer->point;
    if (hasBegun())
        return m_turns.last().point;
    return moveOf(m_tree.node(current()), BoardSettings::of(m_tree).rect()).value_or(Move()).point;
}

Result<void> Attempt::play(QPoint point)
{
    if (state() != State::ToPlay)
        return failure(Tr::tr("This line is over: undo a move, or try again"));
    const QList<Problem::Turn> turns = m_problem.turnsAfter(current());
    if (const auto known = std::ranges::find(turns, point, &Problem::Turn::point); known != turns.end()) {
        m_turns.append(*known);
        return {};
    }
    Cursor cursor(m_tree, current());
    return cursor.play({solver(), point}).map([&] {
        m_tree = cursor.tree;
        m_turns.append({point, cursor.node, cursor.node});
    });
}

void Attempt::undo()
{
    if (hasBegun())
        m_turns.removeLast();
}

} // namespace stonecell::go
