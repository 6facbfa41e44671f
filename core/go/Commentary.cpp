#include "core/go/Commentary.h"

#include "core/base/Lists.h"
#include "core/base/Strings.h"
#include "core/go/Coordinates.h"
#include "core/go/MoveSign.h"
#include "core/go/Values.h"
#include "core/go/Verdict.h"

namespace stonecell::go {
namespace {

/// Some programs number a move 0 that they add to hold a comment, and no reader counts that.
QString colorAndNumber(const Node &node, int number, const Language &say)
{
    if (number <= 0)
        return node.has(u"B") ? say("Black") : say("White");
    return (node.has(u"B") ? say("Black %1") : say("White %1")).arg(number);
}

bool opensWith(const QString &text, const QString &lead)
{
    const QString rest = text.mid(lead.size(), 1);
    return !lead.isEmpty() && text.startsWith(lead, Qt::CaseInsensitive)
           && (rest.isEmpty() || !(rest.front().isDigit() || rest.front().isLower()));
}

/// A comment that opens with the name of its move is its own lead.
void leadWith(Paragraph &paragraph, const QString &lead)
{
    if (!opensWith(paragraph.text, lead))
        paragraph.lead = lead;
    else if (paragraph.ranges.isEmpty() || paragraph.ranges.first().start >= lead.size())
        paragraph.ranges.prepend({0, lead.size(), TextRange::Strong});
}

QString judgementOf(const Node &node, const Language &say)
{
    if (node.parent == noNode || !hasMove(node))
        return {};
    if (node.has(u"TE"))
        return say("A good move.");
    if (node.has(u"BM"))
        return say("A bad move.");
    if (node.has(u"DO"))
        return say("A doubtful move.");
    return node.has(u"IT") ? say("An interesting move.") : QString();
}

} // namespace

QString commentOf(const Node &node)
{
    return readText(node.values(u"C").join(u'\n'));
}

QString nodeTitle(const Node &node, const Position &after, bool isHidden, const Language &say)
{
    const std::optional<Move> move = moveOf(node, after.board.rect());
    if (!move)
        return after.moveNumber <= 0 || after.moveCount == 0 ? say("Start|of a game")
                                                             : say("After move %1").arg(after.moveNumber);
    const QString name = colorAndNumber(node, after.moveNumber, say) + signOf(node);
    if (hasUnreadableMove(node, after.board.rect()))
        return say("%1 cannot be read").arg(name);
    if (isHidden)
        return say("%1 elsewhere").arg(name);
    return move->point ? say("%1 at %2").arg(name, pointName(*move->point, after.board.rect().height()))
                       : say("%1 passes").arg(name);
}

QString stepTitle(const Node &node, const Position &before, const Position &after, bool isHidden, const Language &say)
{
    const int captured = node.has(u"B") ? after.capturedByBlack - before.capturedByBlack
                                        : after.capturedByWhite - before.capturedByWhite;
    const QString title = nodeTitle(node, after, isHidden, say);
    return captured > 0 && !isHidden ? say("%1, captures %2").arg(title).arg(captured) : title;
}

QString moveName(const Trail &trail, qsizetype index, const DrawnFigure &figure, const Language &say)
{
    if (!figure.numbers.contains(index))
        return {};
    QString name = colorAndNumber(trail.at(index), figure.numbers[index], say);
    if (figure.hundredsLeftOut > 0) // Comments use the true numbers.
        name += u" (%1)"_s.arg(figure.numbers[index] + figure.hundredsLeftOut);
    return name;
}

QList<Paragraph> wordsOf(const Node &node, const QString &move, const Language &say)
{
    const QString name = readSimpleText(node.value(u"N")).trimmed();
    const QString signedMove = move.isEmpty() ? move : QString(move + signOf(node));
    QString comment = commentOf(node);
    if (opensWith(comment, move) && !opensWith(comment, signedMove))
        comment.insert(move.size(), signOf(node));
    QList<Paragraph> paragraphs = paragraphsOf(comment);
    if (paragraphs.isEmpty())
        paragraphs = paragraphsOf(judgementOf(node, say));
    if (paragraphs.isEmpty() && name.isEmpty())
        return paragraphs;

    paragraphs.resize(std::max<qsizetype>(1, paragraphs.size()));
    leadWith(paragraphs.first(), joinFilled({signedMove, name}, u" · "));
    return paragraphs;
}

QList<Paragraph> commentaryOf(const Trail &trail, qsizetype first, qsizetype last, const DrawnFigure &figure,
                              const Language &say)
{
    QList<Paragraph> commentary;
    for (qsizetype index = first; index <= last; ++index) {
        if (const Node &node = trail.at(index); node.properties.size() > int(hasMove(node)))
            commentary += wordsOf(node, moveName(trail, index, figure, say), say);
    }
    return commentary;
}

QList<Paragraph> statementOf(const Trail &trail, qsizetype index, const Language &say)
{
    const qsizetype setUpEnd = std::min(trail.moves().value(0, index + 1), index + 1);
    QList<Paragraph> words;
    bool setsOneUp = false;
    for (qsizetype before = 0; before < setUpEnd; ++before) {
        words += wordsOf(trail.at(before), {}, say);
        setsOneUp |= trail.at(before).has(u"AW");
    }
    if (setUpEnd > index)
        return words;
    // Where a few moves lead in, the words beside the set-up stones may still be the question. A game's are not.
    return (setsOneUp ? words : QList<Paragraph>()) + wordsOf(trail.at(index), {}, say);
}

QList<Paragraph> wordsInTry(const Node &node, Stone solver, const Language &say)
{
    Node told = withoutTokens(node);
    // With no name before it, "A good move" would seem to be said of the reader's.
    if (moverOf(node) != solver) {
        for (const QStringView judgement : {u"TE", u"BM", u"DO", u"IT"})
            told.remove(judgement);
    }
    return wordsOf(told, {}, say);
}

} // namespace stonecell::go
