// A header whose facts are known by their lines, then one move a line: "PM", a counter of two letters, the colour, the
// column and the row.

#include "core/base/Lines.h"
#include "core/go/formats/RecordBuilder.h"
#include "core/go/formats/ServerRecords.h"

#include <QRegularExpression>

namespace stonecell::go {
namespace {

/// On which line of the header each fact is, counted from 0.
struct Layout
{
    int size;
    int white;
    int black;
    int handicap;
    int komi;
    int date;
    int result;
    int moves;
};

constexpr Layout currentLayout{
    .size = 1, .white = 2, .black = 3, .handicap = 5, .komi = 7, .date = 8, .result = 10, .moves = 11};
/// Its lines start with "GI", and it has no result.
constexpr Layout olderLayout{
    .size = 6, .white = 1, .black = 2, .handicap = 7, .komi = 9, .date = 5, .result = -1, .moves = 10};

bool isMove(QByteArrayView line)
{
    const auto isLetter = [](char byte) { return byte >= 'A' && byte <= 'Z'; };
    return line.size() >= 7 && line.startsWith("PM") && std::ranges::all_of(line.first(7), isLetter)
           && (line[4] == 'B' || line[4] == 'W');
}

/// "Black wins by 0.5!" is "B+0.5". A sentence in another language stays as it is.
QString resultOf(const QString &sentence)
{
    static const QRegularExpression english(u"\\A(B|W)\\w+ (win|lose)s?\\D*+(\\d+(?:\\.\\d+)?)?"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = english.match(sentence);
    if (!match.hasMatch())
        return sentence;
    const bool blackWins = (match.captured(1).toUpper() == u"B") == (match.captured(2).toLower() == u"win");
    QString margin = match.captured(3);
    if (sentence.contains(u"resign", Qt::CaseInsensitive))
        margin = u"R"_s;
    else if (sentence.contains(u"time", Qt::CaseInsensitive))
        margin = u"T"_s;
    return (blackWins ? u"B+"_s : u"W+"_s) + margin;
}

Result<RecordBuilder> readHeader(const QStringList &header, const Layout &layout, int firstLine)
{
    Result<RecordBuilder> record = RecordBuilder::withSize(header.value(layout.size), {firstLine + layout.size, 1});
    const int handicap = header.value(layout.handicap).toInt();
    if (const Result<void> placed =
            record ? record->setHandicap(handicap, {firstLine + layout.handicap, 1}) : failure(record);
        !placed)
        return failure(placed);

    record->setInfo(u"EV", header.first());
    record->setPlayer(Stone::White, header.value(layout.white));
    record->setPlayer(Stone::Black, header.value(layout.black));
    record->setDate(header.value(layout.date));
    record->setInfo(u"RE", resultOf(header.value(layout.result)));
    const QString komi = header.value(layout.komi);
    const bool impliesHalf = handicap == 0 && !komi.contains(u'.');
    record->setInfo(u"KM", QString::number(komi.toDouble() + (impliesHalf ? 0.5 : 0)));
    return record;
}

/// The letter B is the first line. A pass is at AA, or beyond the far corner.
Move moveOfLine(QByteArrayView line, QRect board)
{
    const QPoint point(line[5] - 'B', line[6] - 'B');
    const bool isPass = point == QPoint(-1, -1) || (point.x() > board.right() && point.y() > board.bottom());
    return {line[4] == 'B' ? Stone::Black : Stone::White, isPass ? std::nullopt : std::optional(point)};
}

/// The older form has comments such as "IDB[211]text[EndTxt]" after the moves.
void readComments(RecordBuilder &record, const QString &rest)
{
    for (const QString &piece : rest.split(u"IDB["_s).mid(1))
        record.addComment(piece.section(u']', 0, 0).toInt(), piece.section(u']', 1).section(u"[EndTxt]"_s, 0, 0));
}

} // namespace

bool looksLikeNgf(QByteArrayView text)
{
    constexpr int shortestHeader = 8;
    constexpr int longestHeader = 32;
    for (LineReader lines(text); lines.next() && lines.number() <= longestHeader;) {
        if (isMove(lines.line()))
            return lines.number() > shortestHeader;
    }
    return false;
}

Result<GameTree> readNgf(QByteArrayView utf8, Warnings &warnings)
{
    QStringList header;
    LineReader lines(utf8);
    bool hasLine = lines.next();
    for (; hasLine && !isMove(lines.line()); hasLine = lines.next())
        header.append(QString::fromUtf8(lines.line()));

    // Pasting adds empty lines, but the first line may also be empty by right.
    while (!header.isEmpty() && header.last().isEmpty())
        header.removeLast();
    const bool isOlder = !header.isEmpty() && header.last().startsWith(u"GI");
    const Layout layout = isOlder ? olderLayout : currentLayout;
    qsizetype skipped = 0;
    while (header.size() - skipped > layout.moves + 1 && header[skipped].isEmpty())
        ++skipped;
    header = header.sliced(skipped);
    for (QString &line : header)
        line = isOlder && line.startsWith(u"GI") ? line.sliced(2) : line;

    Result<RecordBuilder> record = readHeader(header, layout, int(skipped) + 1);
    if (!record)
        return failure(record);
    QString rest;
    bool isInComments = false;
    for (; hasLine; hasLine = lines.next()) {
        const QByteArrayView line = lines.line();
        const Location location{lines.number(), 1};
        isInComments = isInComments || line.startsWith("IDB[");
        if (!line.startsWith("PM") || isInComments)
            rest += QString::fromUtf8(line) + u'\n';
        else if (!isMove(line))
            return failure(
                Tr::tr("expected a move such as \"PMABBQEEQ\", but found %1").arg(quoted(QString::fromUtf8(line))),
                location);
        else if (const Result<void> added = record->addMove(moveOfLine(line, record->board()), location); !added)
            return failure(added);
    }
    readComments(*record, rest);
    return record->finish(header.value(layout.moves).toInt(), {lines.number(), 1}, warnings);
}

} // namespace stonecell::go
