#include "core/go/formats/DiagramNotations.h"

#include "core/base/Lines.h"
#include "core/go/Coordinates.h"
#include "core/go/Settings.h"

#include <QRegularExpression>

namespace stonecell::go {
namespace {

struct Row
{
    int number = 0;
    QString symbols;
    Location location;
};

/// How many columns the line names; 0 if it is no line of letters.
int columnsNamed(QByteArrayView line)
{
    if (line.size() < 3 || (line[0] != 'A' && line[0] != 'a') || leadingSpace(line.sliced(1)) == 0)
        return 0;
    const QStringList letters = QString::fromUtf8(line).simplified().toUpper().split(u' ');
    int count = 0;
    while (count < letters.size() && letters[count] == columnName(count))
        ++count;
    return count > 1 ? count : 0;
}

/// Brackets around the last move and a frame are left out, and so is whatever follows the row's second number.
std::optional<Row> rowIn(const LineReader &lines)
{
    static const QRegularExpression form(
        uR"(\A(\d{1,2})[\s|(\[>]++((?:[.+,*XO#@xo](?:(?<=[XO])[1-3](?=[.+,*XO]|\s++\d|\z))?[\s()\[\]<>]*+)++)(?:\||\1\b|\z))"_s,
        QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression filler(uR"([^.+,*XO#@xo])"_s);
    const QByteArrayView line = lines.line();
    if (line.isEmpty() || !QChar::isDigit(uchar(line.front())))
        return std::nullopt;
    const QRegularExpressionMatch match = form.match(QString::fromUtf8(line));
    if (!match.hasMatch())
        return std::nullopt;
    return Row{match.capturedView(1).toInt(), match.captured(2).remove(filler), {lines.number(), 1}};
}

bool isFrame(QByteArrayView line)
{
    return std::ranges::all_of(line, [](char byte) { return byte == '+' || byte == '-' || byte == ' '; });
}

Result<Diagram> diagramOf(const QList<Row> &rows, int columns)
{
    Result<Diagram> diagram = looseDiagram({columns, rows.first().number}, allEdges, rows.first().location);
    for (int y = 0; diagram && y < diagram->board().height(); ++y) {
        const int number = rows.first().number - y;
        if (y == rows.size() || rows[y].number != number)
            return failure(Tr::tr("row %1 of this board is missing").arg(number), rows.value(y, rows.last()).location);
        const Row &row = rows[y];
        if (row.symbols.size() != columns) {
            return failure(
                Tr::tr("this row has %1 points, and there are %2 columns").arg(row.symbols.size()).arg(columns),
                row.location);
        }
        for (int x = 0; x < columns; ++x) {
            Intersection &point = diagram->at({x, y});
            point.isStar = QStringView(u"+,*").contains(row.symbols[x]);
            if (QStringView(u"Xx#@").contains(row.symbols[x]))
                point.stone = Stone::Black;
            else if (row.symbols[x].toUpper() == u'O')
                point.stone = Stone::White;
        }
    }
    if (!diagram)
        return diagram;
    // A stone hides its star, and some programs print none, so the customary ones stand wherever the board agrees.
    const QList<QPoint> customary = BoardSettings{.size = diagram->board().size()}.starPoints();
    const auto agrees = [&](QPoint at) { return !diagram->at(at).isStar || customary.contains(at); };
    for (const QPoint at : std::ranges::all_of(diagram->visiblePoints(), agrees) ? customary : QList<QPoint>())
        diagram->at(at).isStar = true;
    return diagram;
}

/// Calls the handler with the rows and the number of columns of each board.
void forEachBoard(QByteArrayView utf8, const std::function<void(const QList<Row> &, int)> &handle)
{
    int above = 0;
    QList<Row> rows;
    for (LineReader lines(utf8);;) {
        const bool hasLine = lines.next();
        if (hasLine && isFrame(lines.line()))
            continue;
        if (const std::optional<Row> row = hasLine ? rowIn(lines) : std::nullopt) {
            rows.append(*row);
            continue;
        }
        const int named = hasLine ? columnsNamed(lines.line()) : 0;
        const int columns = above > 0 ? above : named;
        if (!rows.isEmpty() && columns > 0)
            handle(rows, columns);
        if (!hasLine)
            return;
        above = named;
        rows.clear();
    }
}

} // namespace

bool looksLikeTextBoard(QByteArrayView text)
{
    bool isFound = false;
    forEachBoard(text, [&isFound](const QList<Row> &, int) { isFound = true; });
    return isFound;
}

void findTextBoards(QStringView page, const DiagramSink &found, Warnings &)
{
    forEachBoard(page.toUtf8(), [&found](const QList<Row> &rows, int columns) {
        found(rows.first().location, diagramOf(rows, columns));
    });
}

} // namespace stonecell::go
