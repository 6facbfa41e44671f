#include "core/go/Commentary.h"

#include "core/base/Strings.h"
#include "core/go/Coordinates.h"
#include "core/go/Values.h"

#include <QRegularExpression>

namespace stonecell::go {
namespace {

QString colorAndNumber(const Node &node, int number)
{
    return (node.has(u"B") ? Tr::tr("Black %1") : Tr::tr("White %1")).arg(number);
}

QString judgementOf(const Node &node)
{
    if (node.parent == noNode || !hasMove(node))
        return {};
    if (node.has(u"TE"))
        return Tr::tr("A good move.");
    if (node.has(u"BM"))
        return Tr::tr("A bad move.");
    if (node.has(u"DO"))
        return Tr::tr("A doubtful move.");
    return node.has(u"IT") ? Tr::tr("An interesting move.") : QString();
}

} // namespace

QString commentOf(const Node &node)
{
    return readText(node.values(u"C").join(u'\n'));
}

QList<Paragraph> paragraphsOf(const QString &text)
{
    static const QRegularExpression blankLine(uR"(\n\s*\n)"_s);
    QList<Paragraph> paragraphs;
    if (text.isEmpty())
        return paragraphs;
    for (const QString &part : text.split(blankLine)) {
        if (!part.trimmed().isEmpty())
            paragraphs.append({.text = part.trimmed()});
    }
    return paragraphs;
}

QString nodeTitle(const Node &node, const Position &after, bool isHidden)
{
    const std::optional<Move> move = moveOf(node, after.board.rect());
    if (!move)
        return after.moveCount == 0 ? Tr::tr("Start") : Tr::tr("After %1").arg(after.moveNumber);
    const QString name = colorAndNumber(node, after.moveNumber);
    if (hasUnreadableMove(node, after.board.rect()))
        return Tr::tr("%1 cannot be read").arg(name);
    if (isHidden)
        return Tr::tr("%1 elsewhere").arg(name);
    return move->point ? Tr::tr("%1 at %2").arg(name, pointName(*move->point, after.board.rect().height()))
                       : Tr::tr("%1 passes").arg(name);
}

QString moveName(const Trail &trail, qsizetype index, const DrawnFigure &figure)
{
    if (!figure.numbers.contains(index))
        return {};
    QString name = colorAndNumber(trail.at(index), figure.numbers[index]);
    if (figure.hundredsLeftOut > 0) // Comments use the true numbers.
        name += u" (%1)"_s.arg(figure.numbers[index] + figure.hundredsLeftOut);
    return name;
}

QList<Paragraph> commentaryOf(const Trail &trail, qsizetype first, qsizetype last, const DrawnFigure &figure)
{
    QList<Paragraph> commentary;
    for (qsizetype index = first; index <= last; ++index) {
        const Node &node = trail.at(index);
        const QString name = readSimpleText(node.value(u"N")).trimmed();
        QList<Paragraph> paragraphs = paragraphsOf(commentOf(node));
        if (paragraphs.isEmpty())
            paragraphs = paragraphsOf(judgementOf(node));
        if (paragraphs.isEmpty() && name.isEmpty())
            continue;
        QStringList lead{moveName(trail, index, figure), name};
        lead.removeAll(QString());
        paragraphs.resize(std::max<qsizetype>(1, paragraphs.size()));
        paragraphs.first().lead = lead.join(u" · ");
        commentary += paragraphs;
    }
    return commentary;
}

} // namespace stonecell::go
