#include "core/go/formats/DiagramNotations.h"

#include "core/go/Notes.h"
#include "core/go/Values.h"
#include "core/go/formats/SenseisBlocks.h"

namespace stonecell::go {
namespace {

constexpr int largestFirstNumber = 9999;

/// As many moves as one set of digits can stand for.
struct Sequence
{
    FirstMove first;
    QList<NumberedMove> moves;
};

QList<Sequence> sequencesOf(const Diagram &diagram)
{
    QList<Sequence> sequences;
    for (const NumberedMove &move : movesOf(diagram)) {
        if (sequences.isEmpty() || !sequences.last().first.covers(move.number, move.color)
            || sequences.last().moves.last().number == move.number)
            sequences.append(Sequence{{move.number, move.color}});
        sequences.last().moves.append(move);
    }
    return sequences;
}

/// The figure of one sequence, played from the board. Markup stays wherever its point is as in the whole figure.
Diagram figureOf(const Diagram &whole, const Sequence &sequence, Board &board)
{
    Diagram part = whole;
    part.undrawnMoves.clear();
    for (const QPoint at : pointsOf(whole.board())) {
        Intersection &point = part.at(at);
        if (point.number || point.stone != board.at(at))
            point = {.stone = board.at(at), .isStar = point.isStar, .isDimmed = point.isDimmed};
        if (std::exchange(point.isLetteredForNote, false))
            point.label.clear();
    }
    for (const NumberedMove &move : sequence.moves) {
        if (move.point && part.at(*move.point).stone == Stone::None) {
            const Intersection &first = whole.at(*move.point);
            part.at(*move.point) = first.number == move.number ? first : Intersection{move.color, move.number};
        } else {
            part.undrawnMoves.append(move);
        }
        if (move.point)
            board.play(*move.point, move.color);
    }
    letterNotedPoints(part);
    return part;
}

/// The size to declare so that a reader puts the rows where they are, or 0 if it would without.
int sizeToDeclare(const Diagram &diagram)
{
    const Qt::Edges edges = diagram.edges();
    const QSize board = diagram.board().size();
    if (edges == allEdges)
        return 0;
    const Qt::Edges sides = Qt::LeftEdge | Qt::RightEdge;
    const Qt::Edges ends = Qt::TopEdge | Qt::BottomEdge;
    const bool isAnchored = (edges & sides) && (edges & ends);
    if (diagram.openEdges) { // A board with no room for the open sides keeps the diagram's own coordinates.
        const bool isHarmless =
            isAnchored ? (edges & Qt::LeftEdge) && (edges & Qt::BottomEdge) : !diagram.showsCoordinates;
        return isHarmless ? 0 : ((edges & sides) == sides ? board.height() : board.width());
    }
    const int side =
        (edges & ends) == ends || (!(edges & Qt::TopEdge) && !(edges & Qt::LeftEdge)) ? board.width() : board.height();
    return board == QSize(19, 19) ? 0 : side;
}

QString headerOf(const Diagram &diagram, FirstMove first)
{
    QString header = first.color == Stone::Black ? u"$$B"_s : u"$$W"_s;
    if (diagram.showsCoordinates)
        header += u'c';
    if (const int size = sizeToDeclare(diagram); size > 0)
        header += QString::number(size);
    if (first.number != 1 && first.number >= 0 && first.number <= largestFirstNumber)
        header += u'm' + QString::number(first.number);
    return QString(header + u' ' + captionWithNotes(diagram)).simplified() + u'\n';
}

QString textOf(const Diagram &diagram, FirstMove first)
{
    const QRect view = diagram.view;
    const Qt::Edges edges = diagram.edges();
    const auto lineOf = [edges](const QString &middle, QStringView left, QStringView right) {
        return u"$$ %1%2%3\n"_s.arg(edges & Qt::LeftEdge ? left : u"", middle, edges & Qt::RightEdge ? right : u"");
    };
    const QString border = lineOf(QString(2 * view.width() - 1, u'-'), u"+-", u"-+");

    QString text = headerOf(diagram, first) + (edges & Qt::TopEdge ? border : QString());
    QMap<QChar, QString> links;
    for (int y = view.top(); y <= view.bottom(); ++y) {
        QStringList symbols;
        for (int x = view.left(); x <= view.right(); ++x) {
            const QChar symbol = writeSenseisSymbol(diagram.at({x, y}), first);
            symbols.append(symbol);
            if (const QString &link = diagram.at({x, y}).link;
                !link.isEmpty() && !QStringView(u".,XO").contains(symbol))
                links.insert(symbol, link);
        }
        text += lineOf(symbols.join(u' '), u"| ", u" |");
    }
    text += edges & Qt::BottomEdge ? border : QString();

    for (const auto &[symbol, link] : links.asKeyValueRange())
        text += u"$$ [%1|%2]\n"_s.arg(QString(symbol), link);
    const auto name = [view](QPoint at) {
        return u"%1:%2"_s.arg(at.x() - view.left() + 1).arg(at.y() - view.top() + 1);
    };
    for (const Connector &connector : diagram.visibleConnectors())
        text +=
            u"$$ {%1 %2 %3}\n"_s.arg(connector.isArrow ? u"AR"_s : u"LN"_s, name(connector.from), name(connector.to));
    return text;
}

QString writeOne(const Diagram &diagram, FirstMove first, Warnings &warnings)
{
    Diagram fitted = diagram;
    markLetteredStones(fitted, {Mark::Circle, Mark::Square, Mark::Triangle, Mark::Cross});
    replaceOtherLabels(fitted, u"abcdefghijklmnopqrstuvwxyz?");
    const QString text = textOf(fitted, first);
    reportChanges(diagram, text, findSenseis, Tr::tr("a $$ diagram"), warnings);
    return text;
}

} // namespace

QString writeSenseis(const Diagram &diagram, Warnings &warnings)
{
    const QList<Sequence> sequences = sequencesOf(diagram);
    if (sequences.size() <= 1)
        return writeOne(diagram, sequences.value(0).first, warnings);

    Board board(diagram.board().size(), diagram.openEdges);
    for (const QPoint at : pointsOf(diagram.board()))
        board.set(at, diagram.at(at).number ? Stone::None : diagram.at(at).stone);
    QStringList texts;
    for (const Sequence &sequence : sequences) {
        Diagram part = figureOf(diagram, sequence, board);
        const int last = sequence.moves.last().number;
        const QString moves = last == sequence.first.number
                                  ? Tr::tr("Move %1").arg(last)
                                  : Tr::tr("Moves %1-%2").arg(sequence.first.number).arg(last);
        part.caption = diagram.caption.isEmpty() ? moves : Tr::tr("%1: %2").arg(diagram.caption, moves);
        texts.append(writeOne(part, sequence.first, warnings));
    }
    return texts.join(u'\n');
}

} // namespace stonecell::go
