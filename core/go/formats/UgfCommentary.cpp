// ".Text,N" to ".EndText" is the comment on move N, in which ".#,column,row,text" marks a point.
// ".Fig,N,left,top,right,bottom,heading" to ".EndFig" is a diagram for move N: the stones that it starts from, which
// are often those of the game some moves earlier, then its own moves and its own ".Text".

#include "core/go/formats/UgfCommentary.h"

#include "core/go/Markup.h"
#include "core/go/Trail.h"
#include "core/go/Values.h"

#include <QRegularExpression>

namespace stonecell::go::ugf {
namespace {

class CommentaryReader
{
public:
    CommentaryReader(GameTree &game, const Axes &axes, Warnings &warnings)
        : m_game(game), m_mainLine(game, rootNode), m_axes(axes), m_warnings(warnings)
    {}

    void read(const Section &section);

private:
    struct Figure
    {
        QStringList fields;
        QList<Entry> entries;
        QList<SourceLine> text;
    };

    NodeId nodeOfMove(const QString &number) const { return std::clamp<NodeId>(number.toInt(), 0, m_mainLine.last()); }
    void addText(NodeId id, const QList<SourceLine> &lines);
    void addMarkOf(Node &node, const SourceLine &line);
    void addFigure(const Figure &figure);
    NodeId startOf(const Figure &figure);
    NodeId addAlternative(NodeId parent);

    GameTree &m_game;
    Trail m_mainLine; ///< Its indexes are its nodes' ids, and the numbers of their moves.
    const Axes &m_axes;
    Warnings &m_warnings;
    QHash<NodeId, NodeId> m_lastChildren;
    NodeId m_firstOfFigure = noNode;
};

void CommentaryReader::read(const Section &section)
{
    std::optional<Figure> figure;
    for (auto line = section.begin(); line != section.end(); ++line) {
        const QStringList fields = line->text.split(u',');
        if (fields.first() == u".Text") {
            QList<SourceLine> text;
            while (line + 1 != section.end()) {
                if ((++line)->text.startsWith(u".EndText"))
                    break;
                text.append(*line);
            }
            if (figure)
                figure->text += text;
            else
                addText(nodeOfMove(fields.value(1)), text);
        } else if (fields.first() == u".Fig" || fields.first() == u".EndFig") {
            if (figure)
                addFigure(*figure);
            figure = fields.first() == u".Fig" ? std::optional(Figure{fields}) : std::nullopt;
        } else if (const Result<Entry> entry = readEntry(*line, m_axes); entry && figure) {
            figure->entries.append(*entry);
        } else if (!line->text.isEmpty()) {
            m_warnings.add(Tr::tr("%1 is left out").arg(quoted(line->text)), line->location);
        }
    }
    if (figure)
        addFigure(*figure);
}

void CommentaryReader::addText(NodeId id, const QList<SourceLine> &lines)
{
    Node &node = m_game.edit(id);
    QStringList words;
    for (const SourceLine &line : lines) {
        if (line.text.startsWith(u".#,"))
            addMarkOf(node, line);
        else
            words.append(line.text);
    }
    appendComment(node, words.join(u'\n'));
}

void CommentaryReader::addMarkOf(Node &node, const SourceLine &line)
{
    static const QHash<QString, Mark> shapes{{u"△"_s, Mark::Triangle}, {u"▲"_s, Mark::Triangle}, {u"□"_s, Mark::Square},
                                             {u"■"_s, Mark::Square},   {u"○"_s, Mark::Circle},   {u"◎"_s, Mark::Circle},
                                             {u"×"_s, Mark::Cross}};
    const QPoint point =
        m_axes.point(line.text.section(u',', 1, 1).toShort() - 1, line.text.section(u',', 2, 2).toShort() - 1);
    const QString sign = line.text.section(u',', 3).trimmed();
    if (!m_axes.board.contains(point) || sign.isEmpty())
        m_warnings.add(Tr::tr("%1 marks no point of the board, and is left out").arg(quoted(line.text)), line.location);
    else if (shapes.contains(sign))
        addMark(node, point, shapes[sign]);
    else
        addLabel(node, point, sign, {});
}

void CommentaryReader::addFigure(const Figure &figure)
{
    if (figure.entries.isEmpty() && figure.text.isEmpty())
        return;
    m_firstOfFigure = noNode;
    NodeId last = startOf(figure);
    for (const Entry &entry : figure.entries) {
        if (!entry.isSetUp) {
            last = addAlternative(last);
            writeMove(m_game.edit(last), entry.move);
        }
    }
    if (m_firstOfFigure == noNode) // It only comments on a position of the game.
        last = addAlternative(last);
    FigureSettings{.caption = figure.fields.value(6).trimmed()}.writeTo(m_game.edit(m_firstOfFigure));
    const auto corner = [&](int field) {
        return m_axes.point(figure.fields.value(field).toShort() - 1, figure.fields.value(field + 1).toShort() - 1);
    };
    if (const QRect view = QRect::span(corner(2), corner(4)); m_axes.board.contains(view) && view != m_axes.board)
        m_game.edit(m_firstOfFigure).set(u"VW", {writeRange(view)});
    addText(last, figure.text);
}

/// The node that has the figure's stones: one of the game if there is one, and otherwise a new one that sets them up.
NodeId CommentaryReader::startOf(const Figure &figure)
{
    constexpr int furthestBack = 500;
    const NodeId named = nodeOfMove(figure.fields.value(1));
    Board wanted(m_axes.board.size());
    for (const Entry &entry : figure.entries) {
        if (entry.isSetUp)
            wanted.set(*entry.move.point, entry.move.color);
    }
    if (std::ranges::none_of(figure.entries, &Entry::isSetUp)) {
        // Without stones of its own, it replaces the move if it starts with the same colour, and otherwise follows it.
        const std::optional<Move> played = moveOf(m_game.node(named), m_axes.board);
        return named - (played && !figure.entries.isEmpty() && figure.entries.first().move.color == played->color);
    }
    const NodeId earliest = std::max(rootNode, named - furthestBack);
    NodeId same = noNode;
    Position position = m_mainLine.positionBefore(earliest);
    for (NodeId id = earliest; id <= named; ++id) {
        position.apply(m_mainLine.at(id));
        same = position.board == wanted ? id : same;
    }
    if (same != noNode)
        return same;
    const NodeId start = addAlternative(named);
    for (const QPoint point : pointsOf(m_axes.board)) {
        if (wanted.at(point) != position.board.at(point))
            m_game.edit(start).add(setUpProperty(wanted.at(point)), writePoint(point));
    }
    return start;
}

NodeId CommentaryReader::addAlternative(NodeId parent)
{
    // After the game's last move, an empty node keeps the variation off the main line.
    if (parent == m_mainLine.last() && m_game.node(parent).firstChild == noNode)
        m_game.addChild(parent);
    const NodeId added = m_game.addChild(parent, m_lastChildren.value(parent, noNode));
    m_lastChildren.insert(parent, added);
    m_firstOfFigure = m_firstOfFigure == noNode ? added : m_firstOfFigure;
    return added;
}

} // namespace

Result<Entry> readEntry(const SourceLine &line, const Axes &axes)
{
    static const QRegularExpression fields(u"\\A([A-Z])([A-Z]) ?, ?([BW])\\d? ?, ?(\\d+)"_s);
    const QRegularExpressionMatch match = fields.match(line.text.toUpper());
    if (!match.hasMatch())
        return failure(Tr::tr("expected a move such as \"QP,B1,1,0\", but found %1").arg(quoted(line.text)),
                       line.location);
    const QPoint point =
        axes.point(match.capturedView(1).front().unicode() - u'A', match.capturedView(2).front().unicode() - u'A');
    const Entry entry{{match.capturedView(3) == u"B" ? Stone::Black : Stone::White, point},
                      match.capturedView(4).toInt() == 0};
    if (!axes.board.contains(point) && match.capturedView(1) == u"Y" && !entry.isSetUp)
        return Entry{{entry.move.color}};
    return checkOnBoard(axes.board, point, line.location).map([&entry] { return entry; });
}

void addCommentary(GameTree &game, const Section &section, const Axes &axes, Warnings &warnings)
{
    CommentaryReader(game, axes, warnings).read(section);
}

} // namespace stonecell::go::ugf
