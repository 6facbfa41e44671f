#include "core/backgammon/Position.h"

#include <numeric>

namespace stonecell::backgammon {
namespace {

bool isShutOut(const Position &position, Player player)
{
    const auto &theirs = position.chequers[opponentOf(player)];
    return position.count(player, barNumber) > 0
           && std::all_of(theirs.begin() + 1, theirs.begin() + 7, [](int count) { return count > 1; });
}

} // namespace

Position Position::opening()
{
    Position position;
    for (auto &own : position.chequers) {
        own[24] = 2;
        own[13] = 5;
        own[8] = 3;
        own[6] = 5;
    }
    return position;
}

int Position::count(Player player, int number) const
{
    const auto &own = chequers[player];
    return number == trayNumber ? chequersEach - std::reduce(own.begin(), own.end()) : own[number];
}

int Position::pips(Player player) const
{
    int sum = 0;
    for (int number = 1; number <= barNumber; ++number)
        sum += number * chequers[player][number];
    return sum;
}

Player Position::toDecide() const
{
    if (offer == Offer::Beaver)
        return onRoll;
    return resignation > 0 || offer != Offer::None ? opponentOf(onRoll) : onRoll;
}

void Position::setMatchLength(int length)
{
    matchLength = length;
    isCrawford &= length > 0;
    hasJacoby &= length == 0;
    hasBeavers &= length == 0;
}

Result<void> checkChequers(const Position &position)
{
    for (const Player player : players) {
        if (const int spare = position.count(player, trayNumber); spare < 0)
            return failure(Tr::tr("%1 has %2 chequers, and a side has only %3")
                               .arg(seatName(player))
                               .arg(chequersEach - spare)
                               .arg(chequersEach));
    }
    for (int point = 1; point < barNumber; ++point) {
        if (position.count(Bottom, point) > 0 && position.count(Top, opposite(point)) > 0)
            return failure(Tr::tr("both players have chequers on the bottom player's %1-point").arg(point));
    }
    return {};
}

QStringList doubtsAbout(const Position &position)
{
    QStringList doubts;
    const auto doubt = [&doubts](bool applies, const QString &text) {
        if (applies)
            doubts.append(text);
    };
    const int length = position.matchLength;
    const int lead = std::ranges::max(position.scores);
    doubt(position.pips(Bottom) + position.pips(Top) == 0, Tr::tr("both players have borne off every chequer"));
    doubt(isShutOut(position, Bottom) && isShutOut(position, Top),
          Tr::tr("both players are on the bar against a closed board, so neither could ever move"));
    doubt(length > 0 && lead >= length && position.state == GameState::Playing,
          Tr::tr("a score of %1 has already won a match to %2").arg(lead).arg(length));
    doubt(position.isCrawford && lead < length - 1,
          Tr::tr("it is the Crawford game, but neither player needs just one point"));
    doubt(position.isCrawford && position.shownCubeLog() > 0, Tr::tr("the cube is not used in the Crawford game"));
    doubt(position.offer != Offer::None && position.cubeOwner == opponentOf(position.onRoll),
          Tr::tr("a player cannot double while the other one owns the cube"));
    doubt(position.mostCubeLog > 0 && position.shownCubeLog() > position.mostCubeLog,
          Tr::tr("the cube is above its highest value, %1").arg(1 << position.mostCubeLog));
    doubt(position.offer > Offer::Double && length > 0, Tr::tr("a match has no beavers"));
    return doubts;
}

QString seatName(Player player)
{
    return player == Bottom ? Tr::tr("the bottom player") : Tr::tr("the top player");
}

} // namespace stonecell::backgammon
