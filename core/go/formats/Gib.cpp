// A header of \[KEY=value\] between \HS and \HE, then one command a line between \GS and \GE.

#include "core/base/Lines.h"
#include "core/go/formats/RecordBuilder.h"
#include "core/go/formats/ServerRecords.h"

#include <QHash>

namespace stonecell::go {
namespace {

using Header = QHash<QString, QString>;

void addHeaderLine(Header &header, const QString &line)
{
    const QString key = line.section(u'=', 0, 0).mid(2);
    const QString value = line.section(u'=', 1).section(u"\\]"_s, 0, 0);
    header.insert(key, value);
    // These hold fields of their own: "GRLT:7,ZIPSU:0".
    if (key == u"GAMEINFOMAIN" || key == u"GAMEINFOSUB") {
        for (const QString &field : value.split(u','))
            header.insert(field.section(u':', 0, 0), field.section(u':', 1));
    }
}

QString resultOf(const Header &header)
{
    const QString margin = QString::number(header.value(u"ZIPSU"_s).toInt() / 10.0);
    const Header results{{u"0"_s, u"B+"_s + margin}, {u"1"_s, u"W+"_s + margin}, {u"3"_s, u"B+R"_s},
                         {u"4"_s, u"W+R"_s},         {u"7"_s, u"B+T"_s},         {u"8"_s, u"W+T"_s}};
    return results.value(header.value(u"GRLT"_s));
}

void setGameInfo(RecordBuilder &record, const Header &header)
{
    const auto either = [&header](const QString &key, const QString &older) {
        return header.value(key, header.value(older));
    };
    record.setPlayer(Stone::Black, header.value(u"GAMEBLACKNAME"_s));
    record.setPlayer(Stone::White, header.value(u"GAMEWHITENAME"_s));
    record.setDate(either(u"GDATE"_s, u"GAMEDATE"_s));
    record.setInfo(u"EV", header.value(u"GAMENAME"_s));
    record.setInfo(u"PC", header.value(u"GAMEPLACE"_s));
    record.setInfo(u"GC", header.value(u"GAMECOMMENT"_s));
    record.setInfo(u"RE", resultOf(header));
    if (const QString tenths = either(u"GONGJE"_s, u"GAMEGONGJE"_s); !tenths.isEmpty())
        record.setInfo(u"KM", QString::number(tenths.toInt() / 10.0));
}

Result<void> readCommand(RecordBuilder &record, const QStringList &words, Stone &toPlay, Location location)
{
    bool areNumbers = true;
    const auto number = [&](int index) {
        bool isNumber = false;
        const int value = words.value(index).toInt(&isNumber);
        areNumbers = areNumbers && isNumber;
        return value;
    };
    if (words.first() == u"INI") {
        const int handicap = number(3);
        toPlay = handicap >= 2 ? Stone::White : Stone::Black;
        return record.setHandicap(handicap, location);
    }
    if (words.first() == u"SKI")
        return record.addMove({std::exchange(toPlay, opponent(toPlay))}, location);
    if (words.first() != u"STO")
        return {};

    const int color = number(3);
    const Move move{color == 1 ? Stone::Black : Stone::White, QPoint(number(4), number(5))};
    if (!areNumbers || (color != 1 && color != 2))
        return failure(Tr::tr("expected a move such as \"STO 0 2 1 16 3\", but found %1").arg(quoted(words.join(u' '))),
                       location);
    toPlay = opponent(move.color);
    return record.addMove(move, location);
}

} // namespace

bool looksLikeGib(QByteArrayView text)
{
    const QByteArrayView first = LineReader(text).skipBlanks().line();
    return first.startsWith("\\HS") || first.startsWith("\\GS") || first.startsWith("\\[GIBOKIND");
}

Result<GameTree> readGib(QByteArrayView utf8, Warnings &warnings)
{
    RecordBuilder record = *RecordBuilder::withSize(u"19"_s, {});
    Header header;
    Stone toPlay = Stone::Black;
    bool hasBegun = false;
    bool hasEnded = false;
    LineReader lines(utf8);
    while (!hasEnded && lines.next()) {
        const QString line = QString::fromUtf8(lines.line()).simplified();
        if (!hasBegun && line.startsWith(u"\\["))
            addHeaderLine(header, line);
        if (const Result<void> read =
                hasBegun ? readCommand(record, line.split(u' '), toPlay, {lines.number(), 1}) : Result<void>();
            !read)
            return failure(read);
        hasBegun = hasBegun || line.startsWith(u"\\GS");
        hasEnded = line.startsWith(u"\\GE");
    }
    const Location end{std::max(1, lines.number()), 1};
    if (!hasBegun)
        return failure(Tr::tr("the file has no moves: they follow \"\\GS\""), end);
    if (!hasEnded)
        warnings.add(Tr::tr("the record ends without \"\\GE\", so it may have been cut short"), end);
    setGameInfo(record, header);
    return record.finish(0, end, warnings);
}

QString suggestedServerEncoding(QByteArrayView text)
{
    constexpr qsizetype headerBytes = 400;
    const QByteArrayView start = text.first(std::min(text.size(), headerBytes));
    for (const auto &[clue, encoding] : {std::pair{"GIBOKIND=Korea", u"EUC-KR"_s},
                                         {"GIBOKIND=China", u"GB18030"_s},
                                         {"GIBOKIND=Japan", u"Shift_JIS"_s},
                                         {"Lang=SJIS", u"Shift_JIS"_s},
                                         {"Lang=JP", u"Shift_JIS"_s},
                                         {"Lang=EUC", u"EUC-JP"_s}}) {
        if (start.contains(QByteArrayView(clue)))
            return encoding;
    }
    return {};
}

} // namespace stonecell::go
