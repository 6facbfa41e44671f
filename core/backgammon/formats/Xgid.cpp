#include "core/backgammon/formats/Xgid.h"

namespace stonecell::backgammon {
namespace {

enum IdField { Board, Cube, Owner, Turn, Dice, BottomScore, TopScore, Rules, Length, MostCube, FieldCount };

constexpr QStringView offerLetters = u" DBR"; // by Offer

class XgidReader
{
public:
    XgidReader(QStringView text, Location location) : m_text(text), m_fields(text.split(u':')), m_location(location) {}

    Result<Position> run();

private:
    Result<void> readBoard();
    Result<void> readDice();
    Result<void> readNumbers();
    Location locationOf(IdField field, qsizetype offset = 0) const;

    QStringView m_text;
    QList<QStringView> m_fields;
    Location m_location;
    Position m_position;
};

Result<Position> XgidReader::run()
{
    if (Result<void> board = readBoard(); !board)
        return failure(board);
    // Early identifiers lack the last field.
    if (m_fields.size() < FieldCount - 1 || m_fields.size() > FieldCount)
        return failure(
            Tr::tr("an XGID has %1 fields between colons, and this has %2").arg(FieldCount).arg(m_fields.size()),
            m_location);
    return readNumbers().and_then([this] { return readDice(); }).map([this] { return m_position; });
}

Location XgidReader::locationOf(IdField field, qsizetype offset) const
{
    return {m_location.line, m_location.column + int(m_fields[field].data() - m_text.data() + offset)};
}

Result<void> XgidReader::readBoard()
{
    const QStringView board = m_fields[Board];
    for (int index = 0; index < std::min<qsizetype>(board.size(), barNumber + 1); ++index) {
        const char16_t letter = board[index].unicode();
        if (letter == u'-')
            continue;
        if (letter >= 0x80 || !board[index].isLetter())
            return failure(
                Tr::tr("expected a letter or a hyphen in the board, but found %1").arg(quoted(board.sliced(index, 1))),
                locationOf(Board, index));
        const Player player = board[index].isUpper() ? Bottom : Top;
        const int number = player == Bottom ? index : opposite(index);
        if (number == trayNumber)
            return failure(Tr::tr("%1 has chequers on the other player's bar").arg(seatName(player)),
                           locationOf(Board, index));
        m_position.chequers[player][number] = board[index].toLower().unicode() - u'a' + 1;
    }
    if (board.size() != barNumber + 1)
        return failure(Tr::tr("the board of an XGID has 26 characters, and this has %1").arg(board.size()), m_location);
    return checkChequers(m_position).map_error([this](const Diagnostic &error) {
        return Diagnostic{error.message, m_location};
    });
}

Result<void> XgidReader::readDice()
{
    const QStringView dice = m_fields[Dice];
    const auto isFace = [](QChar digit) { return digit >= u'1' && digit <= u'6'; };
    if (dice.size() == 1 && offerLetters.indexOf(dice.front().toUpper()) > 0)
        m_position.offer = Offer(offerLetters.indexOf(dice.front().toUpper()));
    else if (dice.size() == 2 && std::ranges::all_of(dice, isFace))
        m_position.dice = {dice[0].digitValue(), dice[1].digitValue()};
    else if (dice != u"00")
        return failure(Tr::tr("the dice are two digits from 1 to 6, or 00, D, B or R, and not %1").arg(quoted(dice)),
                       locationOf(Dice));
    return {};
}

Result<void> XgidReader::readNumbers()
{
    const std::array<std::tuple<IdField, QString, int, int>, 8> ranges{
        {{Cube, Tr::tr("the cube's power of two"), 0, largestCubeLog},
         {Owner, Tr::tr("the cube's owner"), -1, 1},
         {Turn, Tr::tr("the turn"), -1, 1},
         {BottomScore, Tr::tr("a score"), 0, largestScore},
         {TopScore, Tr::tr("a score"), 0, largestScore},
         {Rules, Tr::tr("the field for the rules"), 0, 3},
         {Length, Tr::tr("the match length"), 0, largestScore},
         {MostCube, Tr::tr("the highest cube's power of two"), 0, largestCubeLog}}};
    std::array<int, FieldCount> values{};
    values[MostCube] = m_position.mostCubeLog;
    for (const auto &[field, name, lowest, highest] : ranges) {
        bool isNumber = true;
        if (field < m_fields.size())
            values[field] = m_fields[field].toInt(&isNumber);
        if (!isNumber || values[field] < lowest || values[field] > highest) {
            return failure(Tr::tr("%1 is a number from %2 to %3, and not %4")
                               .arg(name)
                               .arg(lowest)
                               .arg(highest)
                               .arg(quoted(m_fields[field])),
                           locationOf(field));
        }
    }
    if (values[Turn] == 0)
        return failure(Tr::tr("the turn is 1 for the bottom player or -1 for the top one"), locationOf(Turn));
    const bool isMatch = values[Length] > 0;
    if (isMatch && values[Rules] > 1)
        return failure(Tr::tr("in a match, the field for the rules is 1 for the Crawford game, or 0"),
                       locationOf(Rules));

    m_position.cubeLog = values[Cube];
    if (values[Owner] != 0)
        m_position.cubeOwner = values[Owner] > 0 ? Bottom : Top;
    m_position.onRoll = values[Turn] > 0 ? Bottom : Top;
    m_position.scores = {values[BottomScore], values[TopScore]};
    m_position.matchLength = values[Length];
    (isMatch ? m_position.isCrawford : m_position.hasJacoby) = values[Rules] & 1;
    m_position.hasBeavers = values[Rules] & 2;
    m_position.mostCubeLog = values[MostCube];
    return {};
}

} // namespace

Result<Position> readXgid(QStringView fields, Location location)
{
    return XgidReader(fields, location).run();
}

QString xgidOf(const Position &position)
{
    QString board(barNumber + 1, u'-');
    for (int number = 1; number <= barNumber; ++number) {
        if (const int count = position.count(Bottom, number))
            board[number] = QChar(u'A' + count - 1);
        if (const int count = position.count(Top, number))
            board[opposite(number)] = QChar(u'a' + count - 1);
    }
    const auto sign = [](Player player) { return player == Bottom ? 1 : -1; };
    const QString dice = position.offer == Offer::None ? u"%1%2"_s.arg(position.dice[0]).arg(position.dice[1])
                                                       : offerLetters[int(position.offer)];
    return u"XGID=%1:%2:%3:%4:%5:%6:%7:%8:%9:%10"_s.arg(board)
        .arg(position.cubeLog)
        .arg(position.cubeOwner ? sign(*position.cubeOwner) : 0)
        .arg(sign(position.onRoll))
        .arg(dice)
        .arg(position.scores[Bottom])
        .arg(position.scores[Top])
        .arg(position.matchLength > 0 ? position.isCrawford : position.hasJacoby + 2 * position.hasBeavers)
        .arg(position.matchLength)
        .arg(position.mostCubeLog);
}

} // namespace stonecell::backgammon
