#include "core/go/ProblemEditing.h"

#include "core/base/Strings.h"

namespace stonecell::go {
namespace {

void writeVerdict(Node &node, Verdict verdict, Stone solver)
{
    const bool isBlacks = solver == Stone::Black;
    const bool isOwnMove = node.has(isBlacks ? u"B" : u"W");
    for (const QStringView id : {u"WV", u"GB", u"GW"})
        node.remove(id);
    if (isOwnMove) {
        node.remove(u"TE");
        node.remove(u"BM");
    }
    if (verdict == Verdict::None)
        return;
    // SGF allows a node one judgement of its move, and one of its position.
    node.remove(isOwnMove ? u"DO" : u"DM");
    node.remove(isOwnMove ? u"IT" : u"UC");
    const bool isRight = verdict == Verdict::Right;
    if (isOwnMove)
        node.set(isRight ? u"TE" : u"BM", {u"1"_s});
    else
        node.set(isRight == isBlacks ? u"GB" : u"GW", {u"1"_s});
}

} // namespace

Verdict markOfLine(const Cursor &cursor)
{
    Node end = cursor.tree.node(cursor.trail().line().last());
    end.remove(u"C");
    end.remove(u"N");
    return verdictOf(end, Problem(cursor.tree, problemStart(cursor.tree)).solver());
}

Verdict verdictOfLine(const Cursor &cursor)
{
    return Problem(cursor.tree, problemStart(cursor.tree)).verdictAt(cursor.trail().line().last());
}

Result<void> markLine(Cursor &cursor, Verdict verdict)
{
    const Line line = cursor.trail().line();
    const NodeId start = problemStart(cursor.tree);
    if (!line.contains(start) || line.last() == start)
        return failure(Tr::tr("This line has no move after the start of the problem"));
    const Stone solver = Problem(cursor.tree, start).solver();
    writeVerdict(cursor.tree.edit(line.last()), verdict, solver);
    // Verdicts imply whose problem it is, and this one would mean the opposite to the other player.
    if (problemStart(cursor.tree) != start)
        cursor.tree.edit(start).set(problemStartProperty, {QString()});
    return {};
}

bool startsProblem(const Cursor &cursor)
{
    return cursor.tree.node(cursor.node).has(problemStartProperty);
}

void setStartsProblem(Cursor &cursor, bool starts)
{
    for (const NodeId id : cursor.tree.allNodes()) {
        if (cursor.tree.node(id).has(problemStartProperty))
            cursor.tree.edit(id).remove(problemStartProperty);
    }
    if (starts)
        cursor.tree.edit(cursor.node).set(problemStartProperty, {QString()});
}

} // namespace stonecell::go
