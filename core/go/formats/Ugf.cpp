// Sections in square brackets: [Header] has Key=value lines, [Data] one move a line, and [Figure] the commentary.

#include "core/base/Lines.h"
#include "core/base/Lists.h"
#include "core/go/Values.h"
#include "core/go/formats/ServerRecords.h"
#include "core/go/formats/UgfCommentary.h"

#include <QHash>
#include <QRegularExpression>

namespace stonecell::go {
namespace {

using namespace ugf;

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

class UgfHeader
{
public:
    explicit UgfHeader(const Section &section)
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

QString resultOf(const UgfHeader &header)
{
    const QString winner = header.part(u"winner"_s);
    const QString margin = header.part(u"winner"_s, 1);
    if (winner != u"B" && winner != u"W")
        return winner == u"D" ? u"0"_s : QString();
    const QHash<QString, QString> reasons{{u"C"_s, u"R"_s}, {u"T"_s, u"T"_s}, {u"F"_s, u"F"_s}};
    return winner + u'+' + (margin.toDouble() > 0 ? QString::number(margin.toDouble()) : reasons.value(margin.left(1)));
}

void setGameInfo(RecordBuilder &record, const UgfHeader &header)
{
    record.setInfo(u"PB", header.part(u"playerb"_s));
    record.setInfo(u"BR", header.part(u"playerb"_s, 1));
    record.setInfo(u"PW", header.part(u"playerw"_s));
    record.setInfo(u"WR", header.part(u"playerw"_s, 1));
    record.setInfo(u"EV", header.whole(u"title"_s).split(u',', Qt::SkipEmptyParts).join(u", "));
    record.setInfo(u"PC", header.whole(u"place"_s));
    record.setInfo(u"CP", header.whole(u"copyright"_s));
    record.setInfo(u"AN", header.whole(u"commentator"_s));
    record.setInfo(u"GC", header.whole(u"comment"_s));
    record.setInfo(u"RU", header.part(u"rule"_s) == u"JPN" ? u"Japanese"_s : header.part(u"rule"_s));
    record.setInfo(u"RE", resultOf(header));
    record.setDate(header.part(u"date"_s));
    if (header.part(u"hdcp"_s).toInt() >= 2)
        record.setInfo(u"HA", header.part(u"hdcp"_s));
    if (const QString komi = header.part(u"hdcp"_s, 1); !komi.isEmpty())
        record.setInfo(u"KM", QString::number(komi.toDouble()));
}

/// The form of a review is not published, so a section with more than the expected lines is kept as it stands.
void keepUnread(GameTree &game, Section section, qsizetype expected, Warnings &warnings)
{
    section.removeIf([](const SourceLine &line) { return line.text.isEmpty(); });
    if (section.size() <= expected)
        return;
    game.edit(rootNode).add(u"SCREVIEW", writeText(mapped(section, &SourceLine::text).join(u'\n')));
    warnings.add(Tr::tr("this review cannot be shown, but its text is kept in the record"), section.first().location);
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
    const UgfHeader header(sections.value(u"header"_s));
    if (header.part(u"crypt"_s).toInt() != 0)
        return failure(Tr::tr("this record is encrypted"), header.location(u"crypt"_s));
    if (!sections.contains(u"data"_s))
        return failure(Tr::tr("the file has no moves: they follow \"[Data]\""), locate(utf8, utf8.size()));
    const QString size = header.part(u"size"_s);
    Result<RecordBuilder> record = RecordBuilder::withSize(size.isEmpty() ? u"19"_s : size, header.location(u"size"_s));
    if (!record)
        return failure(record);

    setGameInfo(*record, header);
    const Axes axes{record->board(), header.part(u"coordinatetype"_s).compare(u"IGS", Qt::CaseInsensitive) == 0};
    for (const SourceLine &line : sections.value(u"data"_s)) {
        const auto add = [&](const Entry &entry) {
            return entry.isSetUp ? record->addStone(entry.move.color, *entry.move.point, line.location)
                                 : record->addMove(entry.move, line.location);
        };
        if (const Result<void> read = line.text.isEmpty() ? Result<void>() : readEntry(line, axes).and_then(add); !read)
            return failure(read);
    }

    const int nodes = record->moveCount() + 1;
    GameTree game = record->finish(header.part(u"moves"_s).toInt(), locate(utf8, utf8.size()), warnings);
    // A review's nodes usually only repeat the game, one a line after a root.
    keepUnread(game, sections.value(u"reviewnode"_s), nodes, warnings);
    keepUnread(game, sections.value(u"reviewcomment"_s), 0, warnings);
    addCommentary(game, sections.value(u"figure"_s), axes, warnings);
    return game;
}

} // namespace stonecell::go
