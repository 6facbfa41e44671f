#pragma once

#include "core/base/Diagnostic.h"

#include <array>

// The state of a game of backgammon: chequers, dice, cube and score.

namespace stonecell::backgammon {

/// As the identifiers seat them. A diagram may turn the board round.
enum Player { Bottom, Top };

inline constexpr std::array<Player, 2> players{Bottom, Top};

constexpr Player opponentOf(Player player)
{
    return player == Bottom ? Top : Bottom;
}

// Each player numbers the points from 1, in their home board, to 24. The bar and the tray continue that count.
constexpr int trayNumber = 0;
constexpr int barNumber = 25;
constexpr int chequersEach = 15;

constexpr int largestCubeLog = 15;
constexpr int largestScore = 32'767;

constexpr bool isPoint(int number)
{
    return number > trayNumber && number < barNumber;
}

/// The other player's number for the same point.
constexpr int opposite(int point)
{
    return barNumber - point;
}

/// Each doubles the stake again, and passes the decision to the other player.
enum class Offer { None, Double, Beaver, Raccoon };
enum class GameState { NotStarted, Playing, Over, Resigned, Dropped };

struct Position
{
    /// By player and by that player's number. The tray's entry stays 0: whatever is nowhere else is borne off.
    std::array<std::array<int, barNumber + 1>, 2> chequers{};
    Player onRoll = Bottom;    ///< or the one who doubled
    std::array<int, 2> dice{}; ///< 0 until they are rolled

    int cubeLog = 0; ///< before any offer
    std::optional<Player> cubeOwner;
    Offer offer = Offer::None;
    int mostCubeLog = 10;
    int resignation = 0; ///< that the player on roll offers: 1 for a game, 2 for a gammon, 3 for a backgammon
    GameState state = GameState::Playing;

    int matchLength = 0; ///< 0 for money
    std::array<int, 2> scores{};
    bool isCrawford = false; ///< only in a match
    bool hasJacoby = false;  ///< only for money, as is the next
    bool hasBeavers = false;

    static Position opening();

    /// Takes the tray's number too.
    int count(Player player, int number) const;
    int pips(Player player) const;
    bool isRolled() const { return dice[0] > 0; }
    /// Of the value that the cube shows.
    int shownCubeLog() const { return cubeLog + int(offer); }
    Player toDecide() const;
    /// Also drops the rules that do not apply at that length.
    void setMatchLength(int length);

    bool operator==(const Position &) const = default;
};

/// Refuses chequers that no board could hold.
Result<void> checkChequers(const Position &position);

/// Why no game could reach the position, although it can be set up and drawn.
QStringList doubtsAbout(const Position &position);

/// "the bottom player" or "the top player", for messages about identifiers.
QString seatName(Player player);

} // namespace stonecell::backgammon
