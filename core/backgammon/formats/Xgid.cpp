#include "core/backgammon/formats/Formats.h"

namespace stonecell::backgammon {
namespace {

enum IdField { Board, Cube, Owner, Turn, Dice, BottomScore, TopScore, Rules, Length, MostCube, FieldCount };

constexpr QStringView offerLetters = u" DBR"; // by Offer

Result<Position> readBoard(QStringView board, Location start)
{
    Position position;
    for (int index = 0; index < std::min<qsizetype>(board.size(), barNumber + 1); ++index) {
        const QChar letter = board[index];
        const Location location{start.line, start.column + index};
        if (letter == u'-')
            continue;
        if (letter.unicode() >= 0x80 || !letter.isLetter())
            return failure(
                Tr::tr("expected a letter or a hyphen in the board, but found %1").arg(quoted(board.sliced(index, 1))),
                location);
        const Player player = letter.isUpper() ? Bottom : Top;
        const int number = player == Bottom ? index : opposite(index);
        if (number == trayNumber)
            return failure(Tr::tr("%1 has chequers on the other player's bar").arg(seatName(player)), location);
        position.chequers[player][number] = letter.toLower().unicode() - u'a' + 1;
    }
    if (board.size() != barNumber + 1)
        return failure(Tr::tr("the board of an XGID has 26 characters, and this has %1").arg(board.size()), start);
    if (const Result<void> checked = checkChequers(position); !checked)
        return failure(checked.error().message, start);
    return position;
}

Result<Position> withDice(Position position, QStringView dice, Location location)
{
    const auto isFace = [](QChar digit) { return digit >= u'1' && digit <= u'6'; };
    if (dice.size() == 1 && offerLetters.indexOf(dice.front().toUpper()) > 0)
        position.offer = Offer(offerLetters.indexOf(dice.front().toUpper()));
    else if (dice.size() == 2 && std::ranges::all_of(dice, isFace))
        position.dice = {dice[0].digitValue(), dice[1].digitValue()};
    else if (dice != u"00")
        return failure(Tr::tr("the dice are two digits from 1 to 6, or 00, D, B or R, and not %1").arg(quoted(dice)),
                       location);
    return position;
}

} // namespace

Result<Position> readXgid(QStringView text, Location location)
{
    const QList<QStringView> parts = text.split(u':');
    const auto locationOf = [&](IdField field) {
        return Location{location.line, location.column + int(parts[field].data() - text.data())};
    };
    Result<Position> position = readBoard(parts[Board], location);
    if (!position)
        return position;
    // Early identifiers lack the last field.
    if (parts.size() < FieldCount - 1 || parts.size() > FieldCount)
        return failure(
            Tr::tr("an XGID has %1 fields between colons, and this has %2").arg(FieldCount).arg(parts.size()),
            location);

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
    values[MostCube] = position->mostCubeLog;
    for (const auto &[field, name, lowest, highest] : ranges) {
        bool isNumber = true;
        if (field < parts.size())
            values[field] = parts[field].toInt(&isNumber);
        if (!isNumber || values[field] < lowest || values[field] > highest) {
            const QString message = Tr::tr("%1 is a number from %2 to %3, and not %4");
            return failure(message.arg(name).arg(lowest).arg(highest).arg(quoted(parts[field])), locationOf(field));
        }
    }
    if (values[Turn] == 0)
        return failure(Tr::tr("the turn is 1 for the bottom player or -1 for the top one"), locationOf(Turn));
    const bool isMatch = values[Length] > 0;
    if (isMatch && values[Rules] > 1)
        return failure(Tr::tr("in a match, the field for the rules is 1 for the Crawford game, or 0"),
                       locationOf(Rules));

    position->cubeLog = values[Cube];
    if (values[Owner] != 0)
        position->cubeOwner = values[Owner] > 0 ? Bottom : Top;
    position->onRoll = values[Turn] > 0 ? Bottom : Top;
    position->scores = {values[BottomScore], values[TopScore]};
    position->matchLength = values[Length];
    (isMatch ? position->isCrawford : position->hasJacoby) = values[Rules] & 1;
    position->hasBeavers = values[Rules] & 2;
    position->mostCubeLog = values[MostCube];
    return withDice(*position, parts[Dice], locationOf(Dice));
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
