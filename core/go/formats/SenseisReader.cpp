#include "core/go/formats/DiagramNotations.h"

#include "core/base/Limits.h"
#include "core/go/Coordinates.h"
#include "core/go/Markup.h"
#include "core/go/Notes.h"
#include "core/go/formats/Notation.h"
#include "core/go/formats/SenseisBlocks.h"

#include <QRegularExpression>

namespace stonecell::go {
namespace {

using Kind = SenseisLine::Kind;

Location locationOf(const SenseisLine &line, qsizetype index = 0)
{
    return {line.number, line.column + int(index)};
}

class BlockReader
{
public:
    BlockReader(const SenseisBlock &block, Warnings &warnings) : m_block(block), m_warnings(warnings) {}

    Result<Diagram> read();

private:
    void readHeader(const SenseisLine &line);
    Result<void> readGrid();
    Result<void> readRow(const SenseisLine &line);
    Diagram placeOnBoard(Diagram loose);
    void readLink(const SenseisLine &line, Diagram &diagram);
    void readConnector(const SenseisLine &line, Diagram &diagram);
    QPoint pointNamed(const QString &name, const Diagram &diagram) const;

    const SenseisBlock &m_block;
    Warnings &m_warnings;
    FirstMove m_firstMove;
    bool m_showsCoordinates = false;
    int m_declaredSize = 0;
    QString m_title;

    QStringList m_rows; ///< of symbols alone
    Qt::Edges m_edges;
    QSize m_boardSize;
    QPoint m_placeOnBoard; ///< where the notation puts the rows, even if that is only a guess
};

Result<Diagram> BlockReader::read()
{
    if (m_block.first().kind == Kind::Header)
        readHeader(m_block.first());
    const Result<Diagram> loose = readGrid().and_then([this] {
        return looseDiagram({int(m_rows.first().size()), int(m_rows.size())}, m_edges, {m_block.first().number, 1});
    });
    if (!loose)
        return failure(loose);

    Diagram diagram = placeOnBoard(*loose);
    for (const QPoint at : diagram.visiblePoints()) {
        const QPoint cell = at - diagram.view.topLeft();
        diagram.at(at) = *readSenseisSymbol(m_rows[cell.y()][cell.x()], m_firstMove);
    }
    for (const SenseisLine &line : m_block) {
        if (line.kind == Kind::Link)
            readLink(line, diagram);
        else if (line.kind == Kind::Connector)
            readConnector(line, diagram);
    }
    diagram.showsCoordinates = m_showsCoordinates;
    setCaptionWithNotes(diagram, m_title);
    return diagram;
}

void BlockReader::readHeader(const SenseisLine &line)
{
    static const QRegularExpression flags(u"\\A([BW]?)(c?)(\\d{0,3})(?:m(\\d{1,4}))?(?:\\s|\\z)"_s,
                                          QRegularExpression::UseUnicodePropertiesOption);
    const QString &text = line.text;
    const QRegularExpressionMatch match = flags.match(text);
    m_title = text.sliced(match.hasMatch() ? match.capturedEnd() : 0);
    m_firstMove = {match.capturedLength(4) > 0 ? match.capturedView(4).toInt() : 1,
                   match.capturedView(1) == u"W" ? Stone::White : Stone::Black};
    m_showsCoordinates = match.capturedLength(2) > 0;
    m_declaredSize = match.capturedView(3).toInt();
    if (!match.hasMatch()) {
        m_warnings.add(Tr::tr("%1 is read as the title; flags go in the order of \"$$Wc13m41\"").arg(quoted(text)),
                       locationOf(line));
    }
}

Result<void> BlockReader::readGrid()
{
    for (const SenseisLine &line : m_block) {
        if (line.kind == Kind::Border)
            m_edges |= m_rows.isEmpty() ? Qt::TopEdge : Qt::BottomEdge;
        if (line.kind != Kind::Row)
            continue;
        if (m_edges & Qt::BottomEdge)
            return failure(Tr::tr("this row lies below the bottom edge"), locationOf(line));
        if (Result<void> row = readRow(line); !row)
            return row;
    }
    return {};
}

Result<void> BlockReader::readRow(const SenseisLine &line)
{
    QString &row = m_rows.emplaceBack();
    bool isClosed = false;
    for (qsizetype i = 0; i < line.text.size(); ++i) {
        const QChar symbol = line.text[i];
        if (isSenseisBorder(symbol)) {
            isClosed = !row.isEmpty();
            m_edges |= isClosed ? Qt::RightEdge : Qt::LeftEdge;
        } else if (!symbol.isSpace()) {
            if (isClosed)
                return failure(Tr::tr("this point lies beyond the right edge"), locationOf(line, i));
            if (!readSenseisSymbol(symbol))
                return failure(Tr::tr("%1 is not a symbol of a diagram").arg(quoted(line.text.sliced(i, 1))),
                               locationOf(line, i));
            row += symbol;
        }
    }
    if (row.size() != m_rows.first().size()) {
        return failure(
            Tr::tr("this row has %1 points, and the first has %2").arg(row.size()).arg(m_rows.first().size()),
            locationOf(line));
    }
    return {};
}

/// Opposite edges fix a side of the board, one edge anchors the rows, and without any they are centred. The place is
/// taken as known if edges anchor both axes or the header speaks of the board, provided that open sides have room.
Diagram BlockReader::placeOnBoard(Diagram loose)
{
    const QSize size = loose.view.size();
    const Qt::Edges sides = Qt::LeftEdge | Qt::RightEdge;
    const Qt::Edges ends = Qt::TopEdge | Qt::BottomEdge;
    int side = m_edges.testFlags(sides) ? size.width() : 19;
    if (m_declaredSize > 0 || m_edges.testFlags(ends))
        side = m_declaredSize > 0 ? m_declaredSize : size.height();
    m_boardSize = {m_edges.testFlags(sides) ? size.width() : side, m_edges.testFlags(ends) ? size.height() : side};
    m_placeOnBoard = cornerOn(m_boardSize, size, m_edges);

    const bool isKnown = ((m_edges & sides) && (m_edges & ends)) || m_declaredSize > 0 || m_showsCoordinates;
    const QRect view(m_placeOnBoard, size);
    if (!isKnown || side > limits::goBoardSide || !QRect(QPoint(), m_boardSize).contains(view))
        return loose;
    Diagram placed(m_boardSize);
    placed.view = view;
    return placed.edges() == m_edges ? placed : loose;
}

void BlockReader::readLink(const SenseisLine &line, Diagram &diagram)
{
    static const QRegularExpression link(u"\\A\\[\\s*+(\\S)\\s*+\\|([^\\]]*+)\\]\\z"_s);
    const QString text = line.text.trimmed();
    const QRegularExpressionMatch match = link.match(text);
    const QString target = match.captured(2).trimmed();
    if (linkAddress(target).isEmpty()) {
        m_warnings.add(
            Tr::tr("%1 is ignored: a link is like [a|PageName] or [a|https://example.org]").arg(quoted(text)),
            locationOf(line));
        return;
    }
    bool isUsed = false;
    for (const QPoint at : diagram.visiblePoints()) {
        const QPoint cell = at - diagram.view.topLeft();
        if (m_rows[cell.y()][cell.x()] == match.capturedView(1).front()) {
            diagram.at(at).link = target;
            isUsed = true;
        }
    }
    if (!isUsed)
        m_warnings.add(Tr::tr("%1 is ignored: the diagram has no such symbol").arg(quoted(text)), locationOf(line));
}

void BlockReader::readConnector(const SenseisLine &line, Diagram &diagram)
{
    static const QRegularExpression one(u"\\A(AR|LN) (\\S+) (\\S+) ?\\}\\z"_s);
    for (const QString &piece : line.text.split(u'{')) {
        const QString text = piece.simplified();
        const QRegularExpressionMatch match = one.match(text);
        const Connector connector{pointNamed(match.captured(2), diagram), pointNamed(match.captured(3), diagram),
                                  match.capturedView(1) == u"AR"};
        if (diagram.view.contains(connector.from) && diagram.view.contains(connector.to)
            && connector.from != connector.to) {
            diagram.connectors.append(connector);
        } else if (!text.isEmpty()) {
            m_warnings.add(
                Tr::tr("%1 is ignored: it does not join two points of the diagram").arg(quoted(QString(u'{' + text))),
                locationOf(line));
        }
    }
}

/// Takes "C14" on the board, or "2:3" from the diagram's top left. A bad name gives a point outside the view.
QPoint BlockReader::pointNamed(const QString &name, const Diagram &diagram) const
{
    const QPoint fromCorner =
        name.contains(u':')
            ? QPoint(name.section(u':', 0, 0).toUShort() - 1, name.section(u':', 1).toUShort() - 1)
            : parsePointName(name, m_boardSize.height()).value_or(m_placeOnBoard - QPoint(1, 1)) - m_placeOnBoard;
    return diagram.view.topLeft() + fromCorner;
}

} // namespace

bool looksLikeSenseis(QByteArrayView text)
{
    return text.contains("$$") && !findSenseisBlocks(QString::fromUtf8(text)).isEmpty();
}

void findSenseis(QStringView page, const DiagramSink &found, Warnings &warnings)
{
    for (const SenseisBlock &block : findSenseisBlocks(page))
        found({block.first().number, 1}, BlockReader(block, warnings).read());
}

} // namespace stonecell::go
