#include "core/go/formats/GobanTiles.h"

#include "core/base/Strings.h"

#include <QHash>

namespace stonecell::go {
namespace {

QString stoneCode(Stone stone)
{
    return stone == Stone::Black ? u"b"_s : u"w"_s;
}

/// Numbers without a colour of their own are black when odd.
Stone colorOfNumber(int number)
{
    return number % 2 == 1 ? Stone::Black : Stone::White;
}

const QList<std::pair<QString, Qt::Edges>> &edgeTiles()
{
    static const QList<std::pair<QString, Qt::Edges>> tiles{{u"ul"_s, Qt::TopEdge | Qt::LeftEdge},
                                                            {u"ur"_s, Qt::TopEdge | Qt::RightEdge},
                                                            {u"dl"_s, Qt::BottomEdge | Qt::LeftEdge},
                                                            {u"dr"_s, Qt::BottomEdge | Qt::RightEdge},
                                                            {u"u"_s, Qt::TopEdge},
                                                            {u"d"_s, Qt::BottomEdge},
                                                            {u"l"_s, Qt::LeftEdge},
                                                            {u"r"_s, Qt::RightEdge}};
    return tiles;
}

const QHash<QString, Intersection> &fixedCodes()
{
    static const QHash<QString, Intersection> codes = [] {
        QHash<QString, Intersection> table{{{}, {}},
                                           {u"x"_s, {.isStar = true}},
                                           {u"-"_s, {.isStar = true}},
                                           {u"c"_s, {.mark = Mark::Circle}},
                                           {u"-c"_s, {.mark = Mark::Circle, .isStar = true}}};
        for (char16_t letter = u'A'; letter <= u'Z'; ++letter)
            table.insert(QChar(letter), {.label = QChar(letter), .labelStyle = {.isLowerCase = true}});
        table.insert(u"X"_s, {.mark = Mark::Cross});
        for (const Stone stone : {Stone::Black, Stone::White}) {
            table.insert(stoneCode(stone), {stone});
            table.insert(stoneCode(stone) + u'T', {.stone = stone, .mark = Mark::Triangle});
            table.insert(stoneCode(stone) + u'S', {.stone = stone, .mark = Mark::Square});
            for (int number = 1; number <= 10; ++number)
                table.insert(stoneCode(stone) + QString::number(number % 10), {stone, number});
        }
        for (const auto &[code, edges] : edgeTiles()) {
            table.insert(code, {.ownEdges = edges});
            table.insert(code + u'c', {.mark = Mark::Circle, .ownEdges = edges});
        }
        return table;
    }();
    return codes;
}

QString stoneTileCode(const Intersection &point)
{
    if (const int number = point.number.value_or(-1); hasTileCode(number, point.stone)) {
        if (number > 0 && (number < 10 || point.stone != colorOfNumber(number)))
            return stoneCode(point.stone) + QString::number(number % 10);
        return number == 0 ? u"000"_s : QString::number(number);
    }
    if (point.mark == Mark::None)
        return stoneCode(point.stone);
    return stoneCode(point.stone) + (point.mark == Mark::Triangle || point.mark == Mark::Cross ? u'T' : u'S');
}

/// A code may have come from a private SGF property, and must not become markup.
bool canBeWritten(const QString &unknownCode)
{
    const auto isPlain = [](QChar character) {
        return character.isLetterOrNumber() || QStringView(u"+-.,!?*/ ").contains(character);
    };
    return std::ranges::all_of(unknownCode, isPlain) && !readTileCode(unknownCode).tileCode.isEmpty();
}

} // namespace

Intersection readTileCode(const QString &code)
{
    if (const auto fixed = fixedCodes().find(code); fixed != fixedCodes().end())
        return *fixed;
    const auto isDigit = [](QChar character) { return character >= u'0' && character <= u'9'; };
    if ((code.size() == 2 || code.size() == 3) && std::ranges::all_of(code, isDigit)) {
        const int number = code == u"00" ? 100 : code.toInt();
        return {colorOfNumber(number), number};
    }
    return {.tileCode = code};
}

QString writeTileCode(const Intersection &point)
{
    if (point.stone != Stone::None)
        return stoneTileCode(point);
    if (!point.label.isEmpty())
        return point.label.toUpper();
    if (point.mark == Mark::Cross)
        return u"X"_s;
    if (point.mark == Mark::None && canBeWritten(point.tileCode))
        return point.tileCode;

    QString ring = point.mark == Mark::None ? QString() : u"c"_s;
    for (const auto &[code, edges] : edgeTiles()) {
        if ((point.ownEdges & edges) == edges)
            return code + ring;
    }
    if (point.isStar)
        return ring.isEmpty() ? u"x"_s : u"-c"_s;
    return ring;
}

bool hasTileCode(int number, Stone color)
{
    return (number >= 1 && number <= 10) || (number >= 0 && number <= 999 && color == colorOfNumber(number));
}

} // namespace stonecell::go
