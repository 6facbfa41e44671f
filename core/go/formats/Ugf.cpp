// Sections in square brackets: [Header] has Key=value lines, [Data] one move a line, and [Figure] the commentary.

#include "core/go/formats/RecordBuilder.h"
#include "core/go/formats/ServerRecords.h"
#include "core/text/Lines.h"

#include <QHash>
#include <QRegularExpression>

namespace stonecell::go {
namespace {

struct SourceLine
{
    QString text;
    Location location;
};

using Section = QList<SourceLine>;

/// By their names in lower case.
QHash<QString, Section> sectionsOf(QByteArrayView utf8)
{
    static const QRegularExpression heading(u"\\A\\[([A-Za-z]+)\\]\\z"_s);
    QHash<QString, Section> sections;
    QString name;
    for (LineReader lines(utf8); lines.next();) {
        const QString line = QString::fromUtf8(lines.line());
        if (const QRegularExpressionMatch match = heading.match(line); match.hasMatch())
            sections[name = match.captured(1).toLower()];
        else
            sections[name].append({line, {lines.number(), 1}});
    }
    return sections;
}

class Header
{
public:
    explicit Header(const Section &section)
    {
        for (const SourceLine &line : section)
            m_lines.insert(line.text.section(u'=', 0, 0).trimmed().toLower(),
                           {line.text.section(u'=', 1), line.location});
    }

    /// One of a value's parts, which commas separate.
    QString part(const QString &key, int index = 0) const { return whole(key).section(u',', index, index).trimmed(); }
    QString whole(const QString &key) const { return m_lines.value(key).text; }
    Location location(const QString &key) const { return m_lines.value(key).location; }

private:
    QHash<QString, SourceLine> m_lines;
};

QString resultOf(const Header &header)
{
    const QString winner = header.part(u"winner"_s);
    const QString margin = header.part(u"winner"_s, 1);
    if (winner != u"B" && winner != u"W")
        return winner == u"D" ? u"0"_s : QString();
    const QHash<QString, QString> reasons{{u"C"_s, u"R"_s}, {u"T"_s, u"T"_s}, {u"F"_s, u"F"_s}};
    return winner + u'+' + (margin.toDouble() > 0 ? QString::number(margin.toDouble()) : reasons.value(margin.left(1)));
}

void setGameInfo(RecordBuilder &record, const Header &header)
{
    record.setInfo(u"PB", header.part(u"playerb"_s));
    record.setInfo(u"BR", header.part(u"playerb"_s, 1));
    record.setInfo(u"PW", header.part(u"playerw"_s));
    record.setInfo(u"WR", header.part(u"playerw"_s, 1));
    record.setInfo(u"EV", header.whole(u"title"_s).split(u',', Qt::SkipEmptyParts).join(u", "));
    record.setInfo(u"PC", header.whole(u"place"_s));
    record.setInfo(u"CP", header.whole(u"copyright"_s));
    record.setInfo(u"GC", header.whole(u"comment"_s));
    record.setInfo(u"RU", header.part(u"rule"_s) == u"JPN" ? u"Japanese"_s : header.part(u"rule"_s));
    record.setInfo(u"RE", resultOf(header));
    record.setDate(header.part(u"date"_s));
    if (header.part(u"hdcp"_s).toInt() >= 2)
        record.setInfo(u"HA", header.part(u"hdcp"_s));
    if (const QString komi = header.part(u"hdcp"_s, 1); !komi.isEmpty())
        record.setInfo(u"KM", QString::number(komi.toDouble()));
}

/// "QP,B1,1,0" is the point, the colour, the number of the move, and the time. Number 0 sets up a stone.
Result<void> readMove(RecordBuilder &record, const SourceLine &line, bool rowsCountUpward)
{
    static const QRegularExpression fields(u"\\A([A-Z])([A-Z]) ?, ?([BW])\\d? ?, ?(\\d+)"_s);
    const QRegularExpressionMatch match = fields.match(line.text.toUpper());
    if (!match.hasMatch())
        return failure(Tr::tr("expected a move such as \"QP,B1,1,0\", but found %1").arg(quoted(line.text)),
                       line.location);
    const int row = match.capturedView(2).front().unicode() - u'A';
    const QPoint point(match.capturedView(1).front().unicode() - u'A',
                       rowsCountUpward ? record.board().bottom() - row : row);
    const Stone color = match.capturedView(3) == u"B" ? Stone::Black : Stone::White;
    if (match.capturedView(4).toInt() == 0)
        return record.addStone(color, point, line.location);
    const bool isPass = match.capturedView(1) == u"Y" && !record.board().contains(point);
    return record.addMove({color, isPass ? std::nullopt : std::optional(point)}, line.location);
}

/// Comments lie between ".Text,N" and ".EndText". The figures of variations have no public description.
void readCommentary(RecordBuilder &record, const Section &section, Warnings &warnings)
{
    std::optional<int> move;
    QStringList text;
    bool isInFigure = false;
    for (const SourceLine &line : section) {
        if (line.text.startsWith(u".Fig") || line.text.startsWith(u".EndFig")) {
            isInFigure = line.text.startsWith(u".Fig");
            if (isInFigure)
                warnings.add(Tr::tr("this figure of a variation is left out"), line.location);
        } else if (isInFigure) {
            continue;
        } else if (line.text.startsWith(u".Text")) {
            move = line.text.section(u',', 1, 1).toInt();
        } else if (line.text.startsWith(u".EndText") && move) {
            record.addComment(*std::exchange(move, {}), std::exchange(text, {}).join(u'\n'));
        } else if (move && !line.text.startsWith(u".#")) {
            text.append(line.text);
        } else if (!line.text.isEmpty()) {
            warnings.add(Tr::tr("%1 is left out").arg(quoted(line.text)), line.location);
        }
    }
    record.addComment(move.value_or(0), text.join(u'\n'));
}

} // namespace

bool looksLikeUgf(QByteArrayView text)
{
    for (LineReader lines(text); lines.next();) {
        if (!lines.line().isEmpty() && !lines.line().startsWith('#'))
            return lines.line().compare("[Header]", Qt::CaseInsensitive) == 0;
    }
    return false;
}

Result<GameTree> readUgf(QByteArrayView utf8, Warnings &warnings)
{
    const QHash<QString, Section> sections = sectionsOf(utf8);
    const Header header(sections.value(u"header"_s));
    if (header.part(u"crypt"_s).toInt() != 0)
        return failure(Tr::tr("this record is encrypted"), header.location(u"crypt"_s));
    if (!sections.contains(u"data"_s))
        return failure(Tr::tr("the file has no moves: they follow \"[Data]\""), locate(utf8, utf8.size()));
    const QString size = header.part(u"size"_s);
    Result<RecordBuilder> record = RecordBuilder::withSize(size.isEmpty() ? u"19"_s : size, header.location(u"size"_s));
    if (!record)
        return failure(record);

    setGameInfo(*record, header);
    const bool rowsCountUpward = header.part(u"coordinatetype"_s).compare(u"IGS", Qt::CaseInsensitive) == 0;
    for (const SourceLine &line : sections.value(u"data"_s)) {
        if (const Result<void> read = line.text.isEmpty() ? Result<void>() : readMove(*record, line, rowsCountUpward);
            !read)
            return failure(read);
    }
    readCommentary(*record, sections.value(u"figure"_s), warnings);

    // A review repeats the game, one node a line after a root. Only what goes beyond that is a loss.
    const auto warnBeyond = [&](const QString &name, qsizetype expected) {
        Section lines = sections.value(name);
        lines.removeIf([](const SourceLine &line) { return line.text.isEmpty(); });
        if (lines.size() > expected)
            warnings.add(Tr::tr("the review that starts here is left out"), lines[expected].location);
    };
    warnBeyond(u"reviewnode"_s, record->moveCount() + 1);
    warnBeyond(u"reviewcomment"_s, 0);
    return record->finish(header.part(u"moves"_s).toInt(), locate(utf8, utf8.size()), warnings);
}

} // namespace stonecell::go
