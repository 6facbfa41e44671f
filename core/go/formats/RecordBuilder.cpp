#include "core/go/formats/RecordBuilder.h"

#include "core/base/Limits.h"
#include "core/go/Record.h"
#include "core/go/Values.h"

#include <QDate>
#include <QRegularExpression>

namespace stonecell::go {

void appendComment(Node &node, const QString &text)
{
    if (text.trimmed().isEmpty())
        return;
    if (const auto comment = std::ranges::find(node.properties, u"C"_s, &Property::id);
        comment != node.properties.end())
        comment->values.last() += u'\n' + writeText(text.trimmed());
    else
        node.set(u"C", {writeText(text.trimmed())});
}

Result<RecordBuilder> RecordBuilder::withSize(const QString &size, Location location)
{
    const std::optional<QSize> parsed = readBoardSize(size);
    if (!parsed)
        return failure(
            Tr::tr("%1 is not a board size from 1 to %2").arg(quoted(size), QString::number(limits::goBoardSide)),
            location);
    RecordBuilder builder;
    builder.m_board = {QPoint(), *parsed};
    BoardSettings{.size = *parsed}.writeTo(builder.m_tree);
    return builder;
}

void RecordBuilder::setInfo(QStringView id, const QString &text)
{
    if (!text.trimmed().isEmpty())
        m_tree.edit(rootNode).set(id, {writeText(text.trimmed())});
}

void RecordBuilder::setPlayer(Stone color, const QString &nameAndRank)
{
    static const QRegularExpression rank(u"(?:\\(([^()]{1,12})\\)| (\\d{1,2}[DKP]{1,2}\\*?|\\S{1,2}[段级級단급]))\\z"_s,
                                         QRegularExpression::CaseInsensitiveOption);
    const QString text = nameAndRank.simplified();
    const QRegularExpressionMatch match = rank.match(text);
    setInfo(color == Stone::Black ? u"PB" : u"PW", match.hasMatch() ? text.first(match.capturedStart()) : text);
    setInfo(color == Stone::Black ? u"BR" : u"WR", match.captured(1) + match.captured(2));
}

void RecordBuilder::setDate(const QString &text)
{
    static const QRegularExpression numbers(u"(\\d{4})\\D{0,3}(\\d{1,2})\\D{0,3}(\\d{1,2})"_s);
    const QRegularExpressionMatch match = numbers.match(text);
    const QDate date(match.capturedView(1).toInt(), match.capturedView(2).toInt(), match.capturedView(3).toInt());
    setInfo(u"DT", date.toString(Qt::ISODate));
}

Result<void> RecordBuilder::setHandicap(int stones, Location location)
{
    if (stones < 2)
        return {};
    const QList<QPoint> points = impliedHandicap(stones, m_board.size());
    if (points.isEmpty())
        return failure(Tr::tr("a handicap of %1 has no customary place on this board").arg(stones), location);
    setInfo(u"HA", QString::number(stones));
    m_tree.edit(rootNode).set(u"AB", writePoints(points));
    return {};
}

Result<void> RecordBuilder::addStone(Stone color, QPoint point, Location location)
{
    return checkOnBoard(m_board, point, location).map([&] {
        Node &root = m_tree.edit(rootNode);
        root.set(setUpProperty(color), withoutPoint(root.values(setUpProperty(color)), point) + writePoints({point}));
    });
}

Result<void> RecordBuilder::addMove(const Move &move, Location location)
{
    if (m_tree.size() >= limits::goNodes)
        return failure(Tr::tr("the file has more than the limit of %L1 nodes").arg(limits::goNodes), location);
    return checkOnBoard(m_board, move.point.value_or(QPoint()), location).map([&] {
        const NodeId node = m_tree.addChild(m_tree.size() - 1);
        writeMove(m_tree.edit(node), move);
    });
}

void RecordBuilder::addComment(int move, const QString &text)
{
    appendComment(m_tree.edit(std::clamp(move, 0, moveCount())), text);
}

GameTree RecordBuilder::finish(int promisedMoves, Location end, Warnings &warnings) const
{
    if (moveCount() < promisedMoves) {
        warnings.add(Tr::tr("the header promises %1 moves but there are %2, so the record may have been cut short")
                         .arg(promisedMoves)
                         .arg(moveCount()),
                     end);
    }
    return m_tree;
}

Result<void> checkOnBoard(QRect board, QPoint point, Location location)
{
    if (board.contains(point))
        return {};
    return failure(Tr::tr("this point is not on the %1×%2 board").arg(board.width()).arg(board.height()), location);
}

} // namespace stonecell::go
